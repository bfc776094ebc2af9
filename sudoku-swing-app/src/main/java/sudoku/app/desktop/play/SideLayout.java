package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.util.Arrays;
import java.util.List;

/**
 * The side panel's column. Each row has its least height; what is left goes to a tip, the gaps and the pad's share, and
 * the rest to the coach or, while there are pieces, the tray. MigLayout would add a tenth to start-up.
 */
final class SideLayout implements LayoutManager {
    private static final int GAP = 8;
    private static final int LEAST_GAP = 4;
    private static final int LEAST_PAD = 102;
    private static final int PAD_PERCENT = 31;
    private static final int MOST_PAD = 300;
    private static final int LEAST_TRAY = 150;
    /** A title and three lines. */
    private static final int ROOM_FOR_A_TIP = 104;

    private final Component pad;
    private final Component tray;
    private final Component coach;

    SideLayout(Component pad, Component tray, Component coach) {
        this.pad = pad;
        this.tray = tray;
        this.coach = coach;
    }

    /** Returns the height that the coach has when the pad is shown, whether it is now or not. */
    int coachHeightBesidePad() {
        return coach.getHeight() - (pad.isVisible() ? 0 : padShare() + UIScale.scale(GAP));
    }

    @Override
    public void layoutContainer(Container parent) {
        int spare = Math.max(0, parent.getHeight() - minimumLayoutSize(parent).height);
        int beyondTip = Math.max(0, spare - Math.max(0, UIScale.scale(ROOM_FOR_A_TIP) - leastHeight(coach)));
        List<Component> rows = visibleRows(parent);
        int gaps = rows.size() - 1;
        int forEachGap = Math.min(beyondTip / gaps, UIScale.scale(GAP - LEAST_GAP));
        int free = beyondTip - gaps * forEachGap;
        int forPad = pad.isVisible() ? Math.min(free, padShare() - leastHeight(pad)) : 0;
        int forTray = tray.isVisible() ? free - forPad : 0;
        int forCoach = spare - gaps * forEachGap - forPad - forTray;
        int top = 0;
        for (Component row : rows) {
            int more = row == pad ? forPad : row == tray ? forTray : row == coach ? forCoach : 0;
            row.setBounds(0, top, parent.getWidth(), leastHeight(row) + more);
            top += row.getHeight() + UIScale.scale(LEAST_GAP) + forEachGap;
        }
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        int height = -UIScale.scale(LEAST_GAP);
        for (Component row : visibleRows(parent)) {
            height += leastHeight(row) + UIScale.scale(LEAST_GAP);
        }
        return new Dimension(0, height);
    }

    @Override
    public Dimension preferredLayoutSize(Container parent) {
        return minimumLayoutSize(parent);
    }

    @Override
    public void addLayoutComponent(String name, Component component) {}

    @Override
    public void removeLayoutComponent(Component component) {}

    private int padShare() {
        int share = pad.getParent().getHeight() * PAD_PERCENT / 100;
        return Math.max(UIScale.scale(LEAST_PAD), Math.min(UIScale.scale(MOST_PAD), share));
    }

    private int leastHeight(Component row) {
        return row == pad
                ? UIScale.scale(LEAST_PAD)
                : row == tray ? UIScale.scale(LEAST_TRAY) : row.getMinimumSize().height;
    }

    private static List<Component> visibleRows(Container parent) {
        return Arrays.stream(parent.getComponents())
                .filter(Component::isVisible)
                .toList();
    }
}
