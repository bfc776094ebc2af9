package sudoku.app.desktop.board;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BasicStroke;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.kit.Ui;
import sudoku.app.desktop.theme.Theme;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Markup;
import sudoku.play.config.Words;
import sudoku.render.paint.ColourMarks;
import sudoku.render.paint.Pictograms;

/** The digits as buttons, each of which can say how many of its kind are left. */
public final class DigitPad extends JPanel {
    private static final int LEAST_HEIGHT = 102;
    private static final int LEAST_ROW = 27;

    private final transient IntConsumer pressed;
    private Symbols symbols = Symbols.NUMBERS;
    private boolean forNotes;
    private boolean forColours;
    private int chosen;
    private boolean large;

    public DigitPad(IntConsumer pressed) {
        this.pressed = pressed;
        setOpaque(false);
    }

    /** Shows the digits of a board. With null for {@code left}, it shows no counts. */
    public void show(int size, boolean enabled, @Nullable IntUnaryOperator left) {
        if (size != getComponentCount()) {
            removeAll();
            int gap = UIScale.scale(size > 9 ? 3 : 6);
            setLayout(new GridLayout(0, columnsFor(size), gap, gap));
            for (int digit = 1; digit <= size; digit++) {
                add(new Key(digit));
            }
            revalidate();
            // The gaps between the new keys still show the old ones.
            repaint();
        }
        for (int digit = 1; digit <= size; digit++) {
            Key key = (Key) getComponent(digit - 1);
            key.setEnabled(enabled && !(forColours && digit > Markup.COLOURS));
            Ui.spokenAs(forColours ? BoardView.WORDS.get("colour", digit) : Words.say(symbols.nameOf(digit)), key);
            key.setLeft(left == null ? -1 : left.applyAsInt(digit));
        }
    }

    /** Returns the least height at which every key can be read and hit. */
    public int leastHeight() {
        int rows = (getComponentCount() - 1) / columnsFor(getComponentCount()) + 1;
        return UIScale.scale(Math.max(LEAST_HEIGHT, rows * LEAST_ROW));
    }

    public void setSymbols(Symbols shown) {
        if (shown != symbols) {
            symbols = shown;
            // So that the next showing makes keys with the new names.
            removeAll();
        }
    }

    /** Has each digit or picture fill its key, with nothing beside it. */
    public void setLarge(boolean filling) {
        if (filling != large) {
            large = filling;
            repaint();
        }
    }

    /** Draws the digits small, as the notes that they will make. */
    public void setForNotes(boolean notes) {
        if (notes != forNotes) {
            forNotes = notes;
            repaint();
        }
    }

    /** Shows colours in place of digits, from the next showing on. */
    public void setForColours(boolean colours) {
        if (colours != forColours) {
            forColours = colours;
            repaint();
        }
    }

    /** Frames the key whose digit a click on the board would write; 0 for none. */
    public void setChosen(int digit) {
        if (digit != chosen) {
            chosen = digit;
            repaint();
        }
    }

    /** The keys lie as the notes do in a cell. */
    private static int columnsFor(int size) {
        return Math.max(1, (int) Math.ceil(Math.sqrt(size)));
    }

    private final class Key extends JButton {
        private final int digit;
        private int left = -1;
        private String caption = "";

        Key(int digit) {
            this.digit = digit;
            setName("digit-" + digit);
            // The keyboard has its own digits, and a click must leave the focus on the board.
            setFocusable(false);
            setMargin(new Insets(0, 0, 0, 0));
            addActionListener(event -> pressed.accept(digit));
        }

        void setLeft(int count) {
            if (count != left) {
                left = count;
                caption = count < 0 ? "" : BoardView.WORDS.get("pad.left", count);
                getAccessibleContext().setAccessibleDescription(caption);
                repaint();
            }
        }

        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            Graphics2D smooth = (Graphics2D) g.create();
            FlatUIUtils.setRenderingHints(smooth);
            if (digit == chosen) {
                smooth.setColor(UIManager.getColor("Board.cursor"));
                smooth.setStroke(new BasicStroke(UIScale.scale(3f)));
                smooth.drawRoundRect(2, 2, getWidth() - 5, getHeight() - 5, UIScale.scale(8), UIScale.scale(8));
            }
            if (large) {
                paintLarge(g);
            } else if (!forColours) {
                paintDigit(g);
            } else if (digit <= Markup.COLOURS) {
                paintColour(smooth);
            }
            smooth.dispose();
        }

        private void paintLarge(Graphics g) {
            int side = Math.min(getWidth(), getHeight()) * 70 / 100;
            g.setColor(UIManager.getColor(
                    !isEnabled() ? "Button.disabledText" : left == 0 ? "Sudoku.muted" : "Board.entry"));
            if (symbols == Symbols.PICTURES) {
                paintPicture(g, new Rectangle((getWidth() - side) / 2, (getHeight() - side) / 2, side, side));
                return;
            }
            Font font =
                    getFont().deriveFont(Font.BOLD, side * (symbols.write(digit).length() > 1 ? 0.8f : 1f));
            g.setFont(font);
            FlatUIUtils.drawString(
                    this,
                    g,
                    symbols.write(digit),
                    (getWidth() - getFontMetrics(font).stringWidth(symbols.write(digit))) / 2,
                    Math.round(getHeight() + font.getSize2D() * 0.73f) / 2);
        }

        private void paintColour(Graphics2D g) {
            Shape mark = ColourMarks.shapeOf(
                    digit,
                    new Point2D.Double(getWidth() / 2.0, getHeight() / 2.0),
                    Math.min(UIScale.scale(16), getHeight() * 0.34));
            g.setColor(ColourMarks.hueOf(digit, Theme.palette()));
            g.fill(mark);
            g.setColor(UIManager.getColor("Sudoku.muted"));
            g.setStroke(new BasicStroke(UIScale.scale(1.2f)));
            g.draw(mark);
            FlatUIUtils.drawString(this, g, String.valueOf(digit), UIScale.scale(7), UIScale.scale(17));
        }

        private void paintDigit(Graphics g) {
            boolean many = DigitPad.this.getComponentCount() > 9;
            Font big = getFont().deriveFont(UIScale.scale(many ? (forNotes ? 13f : 17f) : forNotes ? 15f : 24f));
            Font small = getFont().deriveFont(UIScale.scale(many ? 10.5f : 11.5f));
            int digitHeight = Math.round(big.getSize2D() * (symbols == Symbols.PICTURES ? 0.9f : 0.73f));
            int digitWidth = symbols == Symbols.PICTURES
                    ? digitHeight
                    : getFontMetrics(big).stringWidth(symbols.write(digit));
            boolean stacked = getHeight() >= UIScale.scale(many ? 38 : 48);
            int gap = UIScale.scale(many ? 5 : 7);
            // Judged by the longest, so that all keys have their captions or none has.
            int needed = getFontMetrics(small).stringWidth(BoardView.WORDS.get("pad.left", many ? 20 : 9))
                    + (stacked ? 0 : gap + big.getSize());
            String count = needed + UIScale.scale(4) <= getWidth() ? caption : "";
            int captionWidth = getFontMetrics(small).stringWidth(count);
            int captionHeight = stacked && !count.isEmpty() ? UIScale.scale(8) + gap : 0;
            int baseline = (getHeight() + digitHeight - captionHeight) / 2;
            int digitX = (getWidth() - digitWidth - (stacked || count.isEmpty() ? 0 : captionWidth + gap)) / 2;
            String ink = forNotes || left == 0 ? "Sudoku.muted" : "Board.entry";
            g.setColor(UIManager.getColor(isEnabled() ? ink : "Button.disabledText"));
            g.setFont(big);
            if (symbols == Symbols.PICTURES) {
                paintPicture(g, new Rectangle(digitX, baseline - digitHeight, digitWidth, digitHeight));
            } else {
                FlatUIUtils.drawString(this, g, symbols.write(digit), digitX, baseline);
            }
            g.setColor(UIManager.getColor("Sudoku.muted"));
            g.setFont(small);
            int captionX = stacked ? (getWidth() - captionWidth) / 2 : digitX + digitWidth + gap;
            FlatUIUtils.drawString(this, g, count, captionX, baseline + captionHeight);
            if (!symbols.write(digit).equals(String.valueOf(digit)) && digitX >= UIScale.scale(18)) {
                // What to type for it.
                FlatUIUtils.drawString(this, g, String.valueOf(digit), UIScale.scale(5), UIScale.scale(13));
            }
        }

        private void paintPicture(Graphics graphics, Rectangle box) {
            Graphics2D g = (Graphics2D) graphics.create();
            FlatUIUtils.setRenderingHints(g);
            Shape picture = Pictograms.of(digit, new Point2D.Double(box.getCenterX(), box.getCenterY()), box.width);
            if (isEnabled() && left != 0) {
                g.setColor(Theme.palette().picture(digit));
                g.fill(picture);
            }
            g.setColor(graphics.getColor());
            g.setStroke(new BasicStroke(UIScale.scale(1.2f), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            g.draw(picture);
            g.dispose();
        }
    }
}
