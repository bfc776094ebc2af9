package sudoku.bench;

import java.awt.Graphics;
import java.awt.Toolkit;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;

/** The least that a Swing program can do, to compare start-up with. */
public final class BareFrame {
    private BareFrame() {}

    public static void main(String[] arguments) {
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame("Bare");
            frame.add(new JLabel("A bare frame", SwingConstants.CENTER) {
                @Override
                protected void paintComponent(Graphics g) {
                    super.paintComponent(g);
                    // As our window does, or X11 would hold the picture back and flatter the comparison.
                    SwingUtilities.invokeLater(Toolkit.getDefaultToolkit()::sync);
                }
            });
            frame.setSize(1000, 660);
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
        });
    }
}
