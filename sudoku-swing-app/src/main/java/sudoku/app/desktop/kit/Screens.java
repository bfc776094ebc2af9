package sudoku.app.desktop.kit;

import java.awt.GraphicsConfiguration;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import javax.swing.SwingUtilities;

/** Keeps windows where they can be reached, and up to date. */
public final class Screens {
    private Screens() {}

    /** Returns the window's screen, less task bars and docks. */
    public static Rectangle usableBounds(Window window) {
        GraphicsConfiguration screen = window.getGraphicsConfiguration();
        Rectangle bounds = screen.getBounds();
        Insets taken = window.getToolkit().getScreenInsets(screen);
        return new Rectangle(
                bounds.x + taken.left,
                bounds.y + taken.top,
                bounds.width - taken.left - taken.right,
                bounds.height - taken.top - taken.bottom);
    }

    /** Sends what is being painted to the screen as soon as it is whole. X11 would hold it for up to 100 ms. */
    public static void flushSoon() {
        SwingUtilities.invokeLater(Toolkit.getDefaultToolkit()::sync);
    }

    /** Shrinks and moves bounds as little as it takes to lie on the screen. */
    public static Rectangle within(Rectangle screen, Rectangle wanted) {
        int width = Math.min(wanted.width, screen.width);
        int height = Math.min(wanted.height, screen.height);
        return new Rectangle(
                Math.max(screen.x, Math.min(wanted.x, screen.x + screen.width - width)),
                Math.max(screen.y, Math.min(wanted.y, screen.y + screen.height - height)),
                width,
                height);
    }
}
