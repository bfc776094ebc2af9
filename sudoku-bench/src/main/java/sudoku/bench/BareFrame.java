package sudoku.bench;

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
            frame.add(new JLabel("A bare frame", SwingConstants.CENTER));
            frame.setSize(1000, 660);
            frame.setLocationRelativeTo(null);
            frame.setVisible(true);
        });
    }
}
