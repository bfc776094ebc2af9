package sudoku.app.desktop;

import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/**
 * Makes, lays out and paints a page that nobody sees, since Swing's first table or calendar takes several times as long as its
 * second. Each step is an event of its own, so that the player's keys can come between.
 */
final class Rehearsal {

    private Rehearsal() {}

    static void of(Supplier<JComponent> maker) {
        SwingUtilities.invokeLater(() -> {
            JComponent page = maker.get();
            SwingUtilities.invokeLater(() -> {
                page.setSize(page.getPreferredSize());
                layOut(page);
                SwingUtilities.invokeLater(() -> paint(page));
            });
        });
    }

    /** Swing itself lays out only what is in a window. */
    private static void layOut(Component part) {
        part.doLayout();
        if (part instanceof Container container) {
            List.of(container.getComponents()).forEach(Rehearsal::layOut);
        }
    }

    private static void paint(JComponent page) {
        // The pixels are of no use, so one will do, with a clip that leaves no part out.
        Graphics g = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB).createGraphics();
        g.setClip(0, 0, page.getWidth(), page.getHeight());
        page.print(g);
        g.dispose();
    }
}
