package sudoku.app.desktop.play;

import java.awt.Dimension;
import java.awt.FontMetrics;
import java.util.List;
import javax.swing.JLabel;

/** A label as wide as the widest of its texts, so that changing them, at every tick or move, lays nothing out anew. */
class SteadyLabel extends JLabel {
    private final transient List<String> widest;

    SteadyLabel(List<String> widest) {
        this.widest = widest;
        putClientProperty("html.disable", true);
    }

    @Override
    public Dimension getPreferredSize() {
        FontMetrics metrics = getFontMetrics(getFont());
        return new Dimension(
                widest.stream().mapToInt(metrics::stringWidth).max().orElse(0), metrics.getHeight());
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    public void revalidate() {}
}
