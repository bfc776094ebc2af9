package sudoku.app.desktop.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;

/** Lets the arrow keys move the focus among buttons, to the nearest that lies that way on the screen. */
public final class ArrowKeys {

    private ArrowKeys() {}

    /** Serves all buttons inside a panel, those that are added later too. */
    public static void among(JComponent panel) {
        bind(panel, KeyEvent.VK_LEFT, -1, 0);
        bind(panel, KeyEvent.VK_RIGHT, 1, 0);
        bind(panel, KeyEvent.VK_UP, 0, -1);
        bind(panel, KeyEvent.VK_DOWN, 0, 1);
    }

    /** Has a scrolling pane keep a button in sight while it has the focus. */
    public static void keepInSight(JComponent button) {
        button.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                if (event.getCause() != FocusEvent.Cause.MOUSE_EVENT) {
                    SwingUtilities.invokeLater(() -> show(button));
                }
            }
        });
    }

    /** Scrolls to a button, with room for a heading above it. */
    public static void show(JComponent button) {
        int above = UIScale.scale(44);
        button.scrollRectToVisible(new Rectangle(0, -above, button.getWidth(), button.getHeight() + above * 5 / 4));
    }

    private static void bind(JComponent panel, int key, int right, int down) {
        panel.registerKeyboardAction(
                event -> move(panel, right, down),
                KeyStroke.getKeyStroke(key, 0),
                JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    }

    private static void move(JComponent panel, int right, int down) {
        Point from = topOf(KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner(), panel);
        Component nearest = null;
        int least = Integer.MAX_VALUE;
        for (Component button : buttonsIn(panel).toList()) {
            Point to = topOf(button, panel);
            int ahead = (to.x - from.x) * right + (to.y - from.y) * down;
            int aside = Math.abs((to.x - from.x) * down + (to.y - from.y) * right);
            // Up and Down never pass over a row, and Left and Right never leave one.
            int cost = ahead * panel.getWidth() + aside;
            if (ahead > 0 && (down != 0 || aside < button.getHeight() / 2) && cost < least) {
                least = cost;
                nearest = button;
            }
        }
        if (nearest != null) {
            nearest.requestFocusInWindow();
        }
    }

    /** Returns the middle of the top edge. */
    private static Point topOf(Component button, JComponent panel) {
        return SwingUtilities.convertPoint(button, button.getWidth() / 2, 0, panel);
    }

    private static Stream<Component> buttonsIn(Component part) {
        return part instanceof AbstractButton
                ? Stream.of(part).filter(button -> button.isShowing() && button.isEnabled())
                : Stream.of(((Container) part).getComponents()).flatMap(ArrowKeys::buttonsIn);
    }
}
