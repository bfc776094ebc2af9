package sudoku.render.print;

import java.awt.Font;
import java.awt.font.LineBreakMeasurer;
import java.awt.font.TextAttribute;
import java.awt.geom.Line2D;
import java.text.AttributedString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.engine.game.Deal;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.render.paint.BoardPicture;
import sudoku.render.paint.Typeface;

/** Lays out one page. Text shrinks to fit, and a long rule takes room from the boards, so nothing is ever cut off. */
final class PageMaker {
    static final float MARGIN = 40;

    private static final Words WORDS = Worksheet.WORDS;
    private static final float HEADING = 62;
    private static final float TITLE_SIZE = 18;
    private static final float LEAST_TITLE_SIZE = 11;
    private static final float FOOTER = 12;
    private static final float GUTTER = 22;
    private static final float CAPTION = 16;
    private static final float RULE_SIZE = 8.5f;
    private static final float LEADING = 1.3f;

    private final float left;
    private final float top;
    private final float width;
    private final float height;
    private final List<Page.Text> texts = new ArrayList<>();
    private final List<Line2D> lines = new ArrayList<>();
    private final List<Page.Board> boards = new ArrayList<>();
    private float headingRoom;

    /** A board, with what stands above it and below it. */
    record Entry(String caption, String rule, BoardPicture picture) {}

    PageMaker(float pageWidth, float pageHeight, float margin) {
        left = margin;
        top = margin;
        width = pageWidth - 2 * margin;
        height = pageHeight - 2 * margin;
    }

    static String nameOf(Deal deal) {
        String title = Words.say(deal.publication().caption().name());
        String name =
                title.isEmpty() || deal.classCode() != null ? deal.variant().name() : title;
        String kind = deal.isChecked() ? WORDS.get("kind", name, deal.level().title()) : name;
        return deal.classCode() == null ? kind : WORDS.get("kind", kind, deal.classCode());
    }

    /** Returns how much taller a page of one puzzle must be for its rule to take nothing from the board, up to a point. */
    static int roomBeyondTwoLines(String rule, float width) {
        int lines = wrap(rule, Typeface.regular(RULE_SIZE + 2), width).size();
        return (int) Math.min(width * 0.6, Math.max(0, lines - 2) * LEADING * (RULE_SIZE + 2));
    }

    /** @param pupil what stands on the line for a name, or null for no such line */
    void heading(String title, @Nullable String pupil) {
        Font font = Typeface.bold(TITLE_SIZE);
        List<String> titleLines = wrap(title, font, width);
        while (titleLines.size() > 1 && font.getSize2D() > LEAST_TITLE_SIZE) {
            font = font.deriveFont(font.getSize2D() - 1);
            titleLines = wrap(title, font, width);
        }
        float leading = LEADING * font.getSize2D();
        for (int i = 0; i < titleLines.size(); i++) {
            write(titleLines.get(i), font, left, top + 16 + i * leading, width);
        }
        headingRoom = HEADING + Math.max(0, titleLines.size() - 1) * leading;
        if (pupil != null) {
            float start = blank(WORDS.get("name"), left, width * 0.64f);
            write(pupil, Typeface.bold(12), start + 4, top + headingRoom - 21, left + width * 0.64f - start - 4);
            blank(WORDS.get("date"), left + width * 0.68f, width * 0.32f);
        }
    }

    /** Writes below the heading a rule that holds for the whole page. */
    void commonRule(String rule) {
        Font font = Typeface.regular(RULE_SIZE + 1);
        headingRoom -= GUTTER / 2;
        for (String line : wrap(rule, font, width)) {
            headingRoom += LEADING * font.getSize2D();
            write(line, font, left, top + headingRoom, width);
        }
        headingRoom += GUTTER / 3;
    }

    void footer(String text) {
        Font font = Typeface.regular(8);
        write(text, font, left + (width - widthOf(text, font)) / 2, top + height + 6, width);
    }

    /** Fills the first of a page's places, which run in rows from the top left. The longest rule sets the size of every board. */
    void puzzles(List<Entry> entries, int places) {
        int columns = places > 2 ? 2 : 1;
        int rows = places / columns;
        float slotWidth = (width - GUTTER * (columns - 1)) / columns;
        float slotHeight = (height - headingRoom - FOOTER - GUTTER * (rows - 1) / 2) / rows;
        Font ruleFont = Typeface.regular(places == 1 ? RULE_SIZE + 2 : RULE_SIZE);
        boolean hasRules = entries.stream().anyMatch(entry -> !entry.rule().isBlank());
        // Room for two lines is always kept, so that the pages of a sheet are alike too.
        float spare = hasRules ? 2 * LEADING * ruleFont.getSize2D() + 4 : 0;
        float side = Math.min(slotWidth, slotHeight - CAPTION - spare);
        // A rule in a narrow column needs all of its width.
        float indent = hasRules && columns > 1 ? 0 : (slotWidth - side) / 2;
        float textWidth = slotWidth - indent;
        List<Font> fonts = entries.stream()
                .map(entry -> fitted(entry.rule(), ruleFont, textWidth, slotHeight / 3))
                .toList();
        for (int place = 0; place < entries.size(); place++) {
            side = Math.min(
                    side, slotHeight - CAPTION - heightOf(entries.get(place).rule(), fonts.get(place), textWidth));
        }
        for (int place = 0; place < entries.size(); place++) {
            Entry entry = entries.get(place);
            Font font = fonts.get(place);
            int row = place / columns;
            float x = left + place % columns * (slotWidth + GUTTER) + indent;
            float y = top + headingRoom + row * (slotHeight + GUTTER / 2) + CAPTION;
            write(entry.caption(), Typeface.bold(places == 1 ? 12 : 10), x, y - 5, textWidth);
            boards.add(new Page.Board(entry.picture(), x, y, side));
            List<String> ruleLines = wrap(entry.rule(), font, textWidth);
            for (int i = 0; i < ruleLines.size(); i++) {
                write(ruleLines.get(i), font, x, y + side + 1 + (i + 1) * LEADING * font.getSize2D(), textWidth);
            }
        }
    }

    private static Font fitted(String text, Font largest, float width, float height) {
        Font font = largest;
        while (heightOf(text, font, width) > height && font.getSize2D() > 1) {
            font = font.deriveFont(font.getSize2D() * 0.9f);
        }
        return font;
    }

    private static float heightOf(String text, Font font, float width) {
        return wrap(text, font, width).size() * LEADING * font.getSize2D();
    }

    /** Writes a line of a table below what is there. Each cell has so many hundredths of the width. */
    void row(List<String> cells, List<Integer> shares, boolean heading) {
        Font font = heading ? Typeface.bold(9.5f) : Typeface.regular(10);
        headingRoom += 15;
        float x = left;
        for (int column = 0; column < cells.size(); column++) {
            float room = width * shares.get(column) / 100;
            write(cells.get(column), font, x, top + headingRoom, room - 6);
            x += room;
        }
        if (heading) {
            lines.add(new Line2D.Float(left, top + headingRoom + 4, left + width, top + headingRoom + 4));
            headingRoom += 3;
        }
    }

    /** Writes a subheading below what is there. */
    void section(String title) {
        headingRoom += 28;
        write(title, Typeface.bold(12), left, top + headingRoom, width);
        headingRoom += 2;
    }

    void paragraph(String text) {
        for (String line : wrap(text, Typeface.regular(10), width)) {
            row(List.of(line), List.of(100), false);
        }
    }

    Page build() {
        return new Page(List.copyOf(texts), List.copyOf(lines), List.copyOf(boards));
    }

    /** Returns where the line starts. */
    private float blank(String label, float x, float length) {
        Font font = Typeface.regular(10);
        float baseline = top + headingRoom - 18;
        write(label, font, x, baseline, length);
        float start = x + widthOf(label, font) + 5;
        lines.add(new Line2D.Float(start, baseline + 1, x + length, baseline + 1));
        return start;
    }

    private void write(String text, Font font, float x, float y, float room) {
        String plain = PlainText.oneLine(text).strip();
        if (!plain.isEmpty()) {
            float shrink = Math.min(1, room / widthOf(plain, font));
            texts.add(new Page.Text(plain, font.deriveFont(font.getSize2D() * shrink), x, y));
        }
    }

    /** Breaks where the text does, between words, and inside one only where it alone is too wide. Blank lines go. */
    private static List<String> wrap(String paragraphs, Font font, float room) {
        List<String> wrapped = new ArrayList<>();
        for (String text : paragraphs.lines().filter(line -> !line.isBlank()).toList()) {
            LineBreakMeasurer measurer = new LineBreakMeasurer(
                    new AttributedString(text, Map.of(TextAttribute.FONT, font)).getIterator(), Page.EXACT);
            for (int start = 0; start < text.length(); start = measurer.getPosition()) {
                measurer.setPosition(measurer.nextOffset(room));
                wrapped.add(text.substring(start, measurer.getPosition()));
            }
        }
        return wrapped;
    }

    private static float widthOf(String text, Font font) {
        return (float) font.getStringBounds(text, Page.EXACT).getWidth();
    }
}
