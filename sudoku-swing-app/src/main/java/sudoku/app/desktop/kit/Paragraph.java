package sudoku.app.desktop.kit;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Dimension;
import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.text.DefaultCaret;
import javax.swing.text.View;

/** Plain text that wraps, and is as tall as its width makes it. */
public final class Paragraph extends JTextArea {
    private static final int NARROWEST = 140;

    private final int preferredWidth;

    /** Makes a paragraph that asks for a width, in unscaled pixels, but takes whatever it is given. */
    public Paragraph(String text, int preferredWidth, String styles) {
        this.preferredWidth = UIScale.scale(preferredWidth);
        setEditable(false);
        setFocusable(false);
        setOpaque(false);
        setLineWrap(true);
        setWrapStyleWord(true);
        setBorder(BorderFactory.createEmptyBorder());
        setCursor(null);
        // Swing would wrap short of the edge to leave room for a caret, and so need more lines than measured.
        putClientProperty("caretWidth", 0);
        updateUI();
        ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
        setBackground(new Color(0, true));
        Ui.styled(this, styles);
        setText(text);
    }

    @Override
    public void setText(String text) {
        if (!text.equals(getText())) {
            super.setText(text);
            getAccessibleContext().setAccessibleName(text);
        }
    }

    @Override
    public Dimension getPreferredSize() {
        View root = getUI().getRootView(this);
        // A layout may pass through a sliver of width, at which the text would ask for the height of the screen.
        root.setSize(getWidth() >= UIScale.scale(NARROWEST) ? getWidth() : preferredWidth, Short.MAX_VALUE);
        return new Dimension(preferredWidth, (int) Math.ceil(root.getPreferredSpan(View.Y_AXIS)));
    }

    @Override
    public Dimension getMinimumSize() {
        return new Dimension(UIScale.scale(40), getPreferredSize().height);
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        boolean rewrapped = width != getWidth();
        super.setBounds(x, y, width, height);
        if (rewrapped && getPreferredSize().height != height) {
            SwingUtilities.invokeLater(this::revalidate);
        }
    }
}
