package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;

/** The board as large a square as fits, the side panel next to it, and any room that is left shared round both. */
final class PlayLayout implements LayoutManager {
    private static final int MARGIN = 14;
    private static final int GAP = 20;
    private static final int NARROWEST_SIDE = 300;
    private static final int WIDEST_SIDE = 440;

    private boolean roomForTray;

    /** Gives the side panel more of the width, so that loose pieces can be read. */
    void setRoomForTray(Container parent, boolean room) {
        if (room != roomForTray) {
            roomForTray = room;
            parent.revalidate();
        }
    }

    @Override
    public void layoutContainer(Container parent) {
        // Zoom leaves these alone, since once the window fills the screen they could grow only at the board's cost.
        int margin = Math.round(UIScale.scale(MARGIN) / UIScale.getZoomFactor());
        int gap = Math.round(UIScale.scale(GAP) / UIScale.getZoomFactor());
        int width = parent.getWidth() - 2 * margin - gap;
        int height = parent.getHeight() - 2 * margin;
        int leastSide = Math.max(UIScale.scale(NARROWEST_SIDE), roomForTray ? width * 46 / 100 : 0);
        int board = Math.max(0, Math.min(height, width - leastSide));
        int side = Math.max(leastSide, Math.min(UIScale.scale(WIDEST_SIDE), width - board));
        int left = margin + Math.max(0, (width - board - side) / 2);
        parent.getComponent(0).setBounds(left, margin, board, height);
        parent.getComponent(1).setBounds(left + board + gap, margin, side, height + margin / 2);
    }

    @Override
    public Dimension preferredLayoutSize(Container parent) {
        return UIScale.scale(new Dimension(1000, 630));
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        return UIScale.scale(new Dimension(760, 480));
    }

    @Override
    public void addLayoutComponent(String name, Component component) {}

    @Override
    public void removeLayoutComponent(Component component) {}
}
