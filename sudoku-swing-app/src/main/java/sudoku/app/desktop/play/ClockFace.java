package sudoku.app.desktop.play;

import com.formdev.flatlaf.ui.FlatUIUtils;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.util.List;
import sudoku.app.desktop.kit.Screens;
import sudoku.app.desktop.kit.Ui;

/** The time. Every digit gets the same width, so the readout does not jitter as it runs. */
final class ClockFace extends SteadyLabel {
    ClockFace() {
        super(List.of("00:00:00.0"));
        Ui.styled(Ui.named("clock", this), "display");
    }

    @Override
    protected void paintComponent(Graphics g) {
        Screens.flushSoon();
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
