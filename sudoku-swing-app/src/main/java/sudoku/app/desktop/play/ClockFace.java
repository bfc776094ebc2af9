package sudoku.app.desktop.play;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import javax.swing.JLabel;
import sudoku.app.desktop.kit.Ui;

/** The time. Every digit gets the same width, so the readout neither jitters nor asks for a new layout as it runs. */
final class ClockFace extends JLabel {
    ClockFace() {
        Ui.styled(Ui.named("clock", Ui.plain(this)), "display");
    }

    @Override
    public Dimension getPreferredSize() {
        FontMetrics metrics = getFontMetrics(getFont());
        return new Dimension(metrics.stringWidth("00:00:00.0"), metrics.getHeight());
    }

    @Override
    public Dimension getMinimumSize() {
        return getPreferredSize();
    }

    @Override
    public void revalidate() {}

    @Override
    protected void paintComponent(Graphics g) {
        FontMetrics metrics = getFontMetrics(getFont());
        int baseline = (getHeight() - metrics.getHeight()) / 2 + metrics.getAscent();
        int x = 0;
        g.setColor(getForeground());
        for (int i = 0; i < getText().length(); i++) {
            char mark = getText().charAt(i);
            int room = metrics.charWidth(Character.isDigit(mark) ? '0' : mark);
            FlatUIUtils.drawString(this, g, String.valueOf(mark), x + (room - metrics.charWidth(mark)) / 2, baseline);
            x += room;
        }
    }
}
