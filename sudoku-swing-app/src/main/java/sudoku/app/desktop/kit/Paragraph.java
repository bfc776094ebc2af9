package sudoku.app.desktop.kit;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;

/**
 * Plain text that wraps, and is as tall as its width makes it. A text area could do this too, but would load Swing's
 * whole text package before the window's first picture.
 */
public final class Paragraph extends JLabel {
    /** A layout may pass through a sliver of width, at which the text would ask for the height of the screen. */
    private static final int NARROWEST = 140;

    private final int preferredWidth;

    /** Makes a paragraph that asks for a width, in unscaled pixels, but takes whatever it is given. */
    public Paragraph(String text, int preferredWidth, String styles) {
        this.preferredWidth = UIScale.scale(preferredWidth);
        Ui.styled(Ui.plain(this), styles).setText(text);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(
                preferredWidth, lines().size() * getFontMetrics(getFont()).getHeight());
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(UIScale.scale(40), getPreferredSize().height);
    }

    @Override
    public Dimension getMaximumSize() {
        return new Dimension(Short.MAX_VALUE, Short.MAX_VALUE);
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        boolean rewrapped = width != getWidth();
        super.setBounds(x, y, width, height);
        if (rewrapped && getPreferredSize().height != height) {
            SwingUtilities.invokeLater(this::revalidate);
        }
    }

    @Override
    protected void paintComponent(Graphics g) {
        FontMetrics metrics = getFontMetrics(getFont());
        int baseline = metrics.getAscent();
        g.setColor(getForeground());
        for (String line : lines()) {
            FlatUIUtils.drawString(this, g, line, 0, baseline);
            baseline += metrics.getHeight();
        }
    }

    /** Breaks at spaces, and within a word, such as a long path, only where that alone is too wide. */
    List<String> lines() {
        FontMetrics metrics = getFontMetrics(getFont());
        int width = getWidth() >= UIScale.scale(NARROWEST) ? getWidth() : preferredWidth;
        List<String> lines = new ArrayList<>();
        for (String rest : getText().split("\n", -1)) {
            while (metrics.stringWidth(rest) > width) {
                int fitting = charactersFitting(rest, metrics, width);
                int space = rest.lastIndexOf(' ', fitting);
                lines.add(rest.substring(0, space > 0 ? space : fitting));
                rest = rest.substring(space > 0 ? space + 1 : fitting);
            }
            lines.add(rest);
        }
        return lines;
    }

    private static int charactersFitting(String text, FontMetrics metrics, int width) {
        int fitting = 1;
        int tooMany = text.codePointCount(0, text.length());
        while (tooMany - fitting > 1) {
            int middle = (fitting + tooMany) / 2;
            if (metrics.stringWidth(text.substring(0, text.offsetByCodePoints(0, middle))) <= width) {
                fitting = middle;
            } else {
                tooMany = middle;
            }
        }
        return text.offsetByCodePoints(0, fitting);
    }
}
