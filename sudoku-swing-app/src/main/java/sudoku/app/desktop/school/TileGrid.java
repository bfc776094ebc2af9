package sudoku.app.desktop.school;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.function.IntSupplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.Scrollable;

/** Large tiles in rows, as many across as there is room for. The arrow keys move among them. */
final class TileGrid extends JPanel implements Scrollable {
    private final int gap = UIScale.scale(6);
    private final Dimension least;

    /** The sizes of a tile are in unscaled pixels. */
    TileGrid(int leastWidth, int height) {
        super(null);
        least = UIScale.scale(new Dimension(leastWidth, height));
        setOpaque(false);
    }

    JScrollPane pane() {
        JScrollPane pane =
                new JScrollPane(this, JScrollPane.VERTICAL_SCROLLBAR_AS_NEEDED, JScrollPane.HORIZONTAL_SCROLLBAR_NEVER);
        pane.setBorder(BorderFactory.createEmptyBorder());
        return pane;
    }

    void show(List<? extends JComponent> tiles) {
        removeAll();
        for (JComponent tile : tiles) {
            int place = getComponentCount();
            add(tile);
            bind(tile, KeyEvent.VK_LEFT, () -> place - 1);
            bind(tile, KeyEvent.VK_RIGHT, () -> place + 1);
            bind(tile, KeyEvent.VK_UP, () -> place - columns());
            bind(tile, KeyEvent.VK_DOWN, () -> place + columns());
            tile.addFocusListener(new FocusAdapter() {
                @Override
                public void focusGained(FocusEvent event) {
                    scrollRectToVisible(tile.getBounds());
                }
            });
        }
        revalidate();
        repaint();
    }

    void focus(int place) {
        if (place >= 0 && place < getComponentCount()) {
            getComponent(place).requestFocusInWindow();
        }
    }

    private void bind(JComponent tile, int key, IntSupplier place) {
        tile.registerKeyboardAction(event -> focus(place.getAsInt()), KeyStroke.getKeyStroke(key, 0), WHEN_FOCUSED);
    }

    private int room() {
        return getParent() == null ? 0 : getParent().getWidth();
    }

    private int columns() {
        return Math.max(1, (room() + gap) / (least.width + gap));
    }

    @Override
    public void doLayout() {
        int columns = columns();
        int step = (getWidth() + gap) / columns;
        for (int place = 0; place < getComponentCount(); place++) {
            int row = place / columns;
            getComponent(place).setBounds(place % columns * step, row * (least.height + gap), step - gap, least.height);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        int rows = (getComponentCount() + columns() - 1) / columns();
        return new Dimension(least.width, Math.max(0, rows * (least.height + gap) - gap));
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return least;
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return least.height / 2;
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
