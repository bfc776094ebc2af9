package sudoku.app.desktop.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;

/** Plain text that wraps, and is as tall as its width makes it. To the player it is a label. */
public final class Paragraph extends JTextArea {
    private final int preferredWidth;
    private boolean centred;

    /** Makes a paragraph that asks for a width, in unscaled pixels, but takes whatever it is given. */
    public Paragraph(String text, int preferredWidth, String styles) {
        this.preferredWidth = UIScale.scale(preferredWidth);
        setLineWrap(true);
        setWrapStyleWord(true);
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setBorder(BorderFactory.createEmptyBorder());
        setHighlighter(null);
        // Or new text would scroll to its end.
        ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setSize(this.preferredWidth, 1);
        Ui.styled(this, styles).setText(text);
    }

    /** A screen reader speaks a label by its name. */
    @Override
    public void setText(String text) {
        super.setText(text);
        getAccessibleContext().setAccessibleName(text);
    }

    public void setCentred(boolean centred) {
        this.centred = centred;
        repaint();
    }

    /** A text area knows no alignment, so each of its rows is painted by itself, moved along. */
    @Override
    protected void paintComponent(Graphics graphics) {
        if (!centred) {
            super.paintComponent(graphics);
            return;
        }
        String text = getText();
        for (int top = 0; top < getHeight(); top += getRowHeight()) {
            int start = viewToModel2D(new Point(0, top));
            int end = Math.min(text.length(), viewToModel2D(new Point(getWidth(), top)) + 1);
            int used = getFontMetrics(getFont())
                    .stringWidth(text.substring(start, end).stripTrailing());
            Graphics row = graphics.create();
            row.clipRect(0, top, getWidth(), getRowHeight());
            row.translate(Math.max(0, getWidth() - used) / 2, 0);
            super.paintComponent(row);
            row.dispose();
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(preferredWidth, super.getPreferredSize().height);
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(UIScale.scale(40), getPreferredSize().height);
    }
}
