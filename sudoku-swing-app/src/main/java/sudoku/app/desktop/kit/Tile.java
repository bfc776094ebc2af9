package sudoku.app.desktop.kit;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Action;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.UIManager;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import org.jspecify.annotations.Nullable;

/** A large button: a picture, a title that wraps, and below that a caption or stars. */
public final class Tile extends JButton {
    private static final int PADDING = 8;
    private static final int GAP = 5;
    private static final int MOST_LINES = 3;

    private final transient Icon picture;
    private final String title;
    private String caption = "";
    private transient @Nullable Icon footer;
    private boolean wide;

    /** The command's text is the title. */
    public Tile(Command command, Icon picture) {
        this.picture = picture;
        this.title = (String) command.getValue(Action.NAME);
        setHideActionText(true);
        Ui.styled(Ui.spokenAs(title, Ui.bound(this, command)), "tile");
    }

    public Tile caption(String text) {
        caption = text;
        getAccessibleContext().setAccessibleDescription(text);
        return this;
    }

    public Tile footer(Icon icon) {
        footer = icon;
        return this;
    }

    /** Puts the picture beside the words, instead of above them. */
    public Tile wide() {
        wide = true;
        return this;
    }

    /** Leaves out the frame and the ground, unless it has the focus or the pointer. */
    public Tile bare() {
        setContentAreaFilled(false);
        setBorderPainted(false);
        return this;
    }

    /** Returns how far below the top edge the middle of the picture is, on a bare tile. */
    public int pictureMiddle() {
        return UIScale.scale(PADDING) + picture.getIconHeight() / 2;
    }

    public int heightAt(int width) {
        int words = heightOfWords(width);
        int pictureHeight = picture.getIconHeight();
        return 2 * UIScale.scale(PADDING)
                + (wide ? Math.max(pictureHeight, words) : pictureHeight + UIScale.scale(GAP) + words);
    }

    /** Tells whether all its words can be read at its present size. */
    public boolean showsAll() {
        int room = roomForWords(getWidth());
        return heightAt(getWidth()) <= getHeight()
                && String.join(" ", linesOf(title, titleFont(), room)).equals(title)
                && String.join(" ", linesOf(caption, captionFont(), room)).equals(caption);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        if (!isContentAreaFilled()) {
            paintRing(g);
        }
        int padding = UIScale.scale(PADDING);
        int y;
        if (wide) {
            picture.paintIcon(this, g, 2 * padding, (getHeight() - picture.getIconHeight()) / 2);
            y = (getHeight() - heightOfWords(getWidth())) / 2;
        } else {
            // The same room above each picture keeps those of a row level.
            y = isContentAreaFilled() ? 3 * padding / 2 : padding;
            picture.paintIcon(this, g, (getWidth() - picture.getIconWidth()) / 2, y);
            y += picture.getIconHeight() + UIScale.scale(GAP);
        }
        if (footer != null) {
            footer.paintIcon(this, g, (getWidth() - footer.getIconWidth()) / 2, y - UIScale.scale(2));
            y += footer.getIconHeight();
        }
        y = paintLines(g, title, titleFont(), getForeground(), y);
        paintLines(g, caption, captionFont(), UIManager.getColor("Sudoku.muted"), y);
        g.dispose();
    }

    private void paintRing(Graphics2D graphics) {
        if (isFocusOwner() || isSelected() || getModel().isRollover()) {
            Graphics2D g = (Graphics2D) graphics.create();
            FlatUIUtils.setRenderingHints(g);
            float line = UIScale.scale(isFocusOwner() ? 2.5f : 1f);
            Shape ring = new RoundRectangle2D.Float(
                    line, line, getWidth() - 2 * line, getHeight() - 2 * line, UIScale.scale(14), UIScale.scale(14));
            if (isSelected()) {
                g.setColor(UIManager.getColor("Sudoku.chosen"));
                g.fill(ring);
            }
            g.setColor(UIManager.getColor("Sudoku.accent"));
            g.setStroke(new BasicStroke(line));
            g.draw(ring);
            g.dispose();
        }
    }

    /** Returns where the next line would start. */
    private int paintLines(Graphics2D g, String text, Font font, Color ink, int top) {
        FontMetrics metrics = getFontMetrics(font);
        int room = roomForWords(getWidth());
        int y = top;
        g.setFont(font);
        g.setColor(ink);
        for (String line : linesOf(text, font, room)) {
            int x = wide ? getWidth() - room - UIScale.scale(PADDING) : (getWidth() - metrics.stringWidth(line)) / 2;
            FlatUIUtils.drawString(this, g, line, x, y + metrics.getAscent());
            y += metrics.getHeight();
        }
        return y;
    }

    private int roomForWords(int width) {
        return wide ? width - picture.getIconWidth() - 9 * UIScale.scale(PADDING) / 2 : width - UIScale.scale(PADDING);
    }

    private int heightOfWords(int width) {
        int room = roomForWords(width);
        return linesOf(title, titleFont(), room).size()
                        * getFontMetrics(titleFont()).getHeight()
                + linesOf(caption, captionFont(), room).size()
                        * getFontMetrics(captionFont()).getHeight()
                + (footer == null ? 0 : footer.getIconHeight())
                + (isContentAreaFilled() && !wide ? UIScale.scale(PADDING) : 0);
    }

    private Font titleFont() {
        return isContentAreaFilled()
                ? getFont().deriveFont(Font.BOLD, getFont().getSize2D() + UIScale.scale(wide ? 3f : 1f))
                : captionFont();
    }

    private Font captionFont() {
        return getFont().deriveFont(getFont().getSize2D() - UIScale.scale(1f));
    }

    /** Breaks at spaces. What still does not fit, such as a teacher's long title, ends in an ellipsis. */
    private List<String> linesOf(String text, Font font, int room) {
        FontMetrics metrics = getFontMetrics(font);
        List<String> lines = new ArrayList<>();
        for (String word : text.isEmpty() ? new String[0] : text.split(" ", -1)) {
            int last = lines.size() - 1;
            if (last >= 0 && (last == MOST_LINES - 1 || metrics.stringWidth(lines.get(last) + " " + word) <= room)) {
                lines.set(last, lines.get(last) + " " + word);
            } else {
                lines.add(word);
            }
        }
        return lines.stream()
                .map(line -> BasicGraphicsUtils.getClippedString(this, metrics, line, room))
                .toList();
    }
}
