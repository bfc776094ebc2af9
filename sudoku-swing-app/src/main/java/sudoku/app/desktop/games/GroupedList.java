package sudoku.app.desktop.games;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javax.swing.CellRendererPane;
import javax.swing.JList;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;
import org.jspecify.annotations.Nullable;

/**
 * A list of tiles in which each group starts a new row under a heading. To the keyboard and to a screen reader it is one list.
 */
class GroupedList<T> extends JList<T> {
    private static final int HEADING = 28;

    private final Dimension leastTile;
    private final transient Function<T, ?> groupOf;
    private final transient Function<T, String> headingOf;
    private final CellRendererPane stamps = new CellRendererPane();

    GroupedList(Dimension leastTile, Function<T, ?> groupOf, Function<T, String> headingOf) {
        this.groupOf = groupOf;
        this.leastTile = leastTile;
        this.headingOf = headingOf;
        add(stamps);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFixedCellWidth(leastTile.width);
        setFixedCellHeight(leastTile.height);
        addListSelectionListener(event -> repaint());
        bind(KeyEvent.VK_LEFT, index -> index - 1);
        bind(KeyEvent.VK_RIGHT, index -> index + 1);
        bind(KeyEvent.VK_UP, index -> inNextRow(index, -1));
        bind(KeyEvent.VK_DOWN, index -> inNextRow(index, 1));
    }

    @Override
    public @Nullable Rectangle getCellBounds(int first, int last) {
        List<Rectangle> tiles = tiles();
        return Math.min(first, last) < 0 || Math.max(first, last) >= tiles.size()
                ? null
                : tiles.get(first).union(tiles.get(last));
    }

    @Override
    public @Nullable Point indexToLocation(int index) {
        Rectangle tile = getCellBounds(index, index);
        return tile == null ? null : tile.getLocation();
    }

    /** A heading or a gap belongs to no tile. */
    @Override
    public int locationToIndex(Point point) {
        List<Rectangle> tiles = tiles();
        return IntStream.range(0, tiles.size())
                .filter(index -> tiles.get(index).contains(point))
                .findFirst()
                .orElse(-1);
    }

    @Override
    public void ensureIndexIsVisible(int index) {
        Rectangle tile = getCellBounds(index, index);
        if (tile != null) {
            tile.add(tile.x, tile.y - UIScale.scale(HEADING));
            scrollRectToVisible(tile);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                leastTile.width,
                tiles().stream().mapToInt(tile -> tile.y + tile.height).max().orElse(0));
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(HEADING);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(getBackground());
        g.fillRect(0, 0, getWidth(), getHeight());
        List<Rectangle> tiles = tiles();
        for (int index = 0; index < tiles.size(); index++) {
            T item = getModel().getElementAt(index);
            Rectangle tile = tiles.get(index);
            if (startsGroup(index)) {
                g.setFont(getFont().deriveFont(Font.BOLD));
                g.setColor(getForeground());
                FlatUIUtils.drawString(this, g, headingOf.apply(item), UIScale.scale(12), tile.y - UIScale.scale(7));
            }
            if (g.hitClip(tile.x, tile.y, tile.width, tile.height)) {
                boolean selected = isSelectedIndex(index);
                stamps.paintComponent(
                        g,
                        getCellRenderer()
                                .getListCellRendererComponent(this, item, index, selected, selected && isFocusOwner()),
                        this,
                        tile);
            }
        }
        stamps.removeAll();
    }

    /** Returns where each item is. The tiles share out the width, so that no strip is left over at the side. */
    private List<Rectangle> tiles() {
        int whole = getWidth() > 0 ? getWidth() : getPreferredScrollableViewportSize().width;
        int columns = Math.max(1, whole / leastTile.width);
        List<Rectangle> tiles = new ArrayList<>();
        int column = 0;
        int top = -leastTile.height;
        for (int index = 0; index < getModel().getSize(); index++, column++) {
            if (startsGroup(index) || column == columns) {
                top += leastTile.height + (startsGroup(index) ? UIScale.scale(HEADING) : 0);
                column = 0;
            }
            tiles.add(new Rectangle(column * (whole / columns), top, whole / columns, leastTile.height));
        }
        return tiles;
    }

    private boolean startsGroup(int index) {
        return index == 0
                || !groupOf.apply(getModel().getElementAt(index))
                        .equals(groupOf.apply(getModel().getElementAt(index - 1)));
    }

    private int inNextRow(int from, int direction) {
        List<Rectangle> tiles = tiles();
        Rectangle here = tiles.get(from);
        return IntStream.range(0, tiles.size())
                .boxed()
                .filter(index -> Integer.signum(tiles.get(index).y - here.y) == direction)
                .min(Comparator.<Integer>comparingInt(index -> Math.abs(tiles.get(index).y - here.y))
                        .thenComparingInt(index -> Math.abs(tiles.get(index).x - here.x)))
                .orElse(from);
    }

    private void bind(int key, IntUnaryOperator move) {
        registerKeyboardAction(
                event -> {
                    int index = Math.max(
                            0, Math.min(getModel().getSize() - 1, move.applyAsInt(Math.max(0, getSelectedIndex()))));
                    setSelectedIndex(index);
                    ensureIndexIsVisible(index);
                },
                KeyStroke.getKeyStroke(key, 0),
                WHEN_FOCUSED);
    }
}
