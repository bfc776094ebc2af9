package sudoku.console.terminal;

import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;
import sudoku.engine.text.PlainText;

/** Fits text into columns. Widths are the terminal's, in which a character may take two columns or none. */
final class Lines {
    private static final String CUT = "...";

    private Lines() {}

    static AttributedString of(String text, AttributedStyle style) {
        return new AttributedString(PlainText.oneLine(text), style);
    }

    static int widthOf(String text) {
        return new AttributedString(text).columnLength();
    }

    static AttributedString join(AttributedString... parts) {
        return AttributedString.join(AttributedString.EMPTY, parts);
    }

    /** Breaks text where it has a line break, at spaces, and inside a word only where it is longer than a line. */
    static List<AttributedString> wrap(String text, int width, AttributedStyle style) {
        List<AttributedString> lines = new ArrayList<>();
        text.lines().forEach(paragraph -> wrapInto(lines, paragraph, width, style));
        return lines;
    }

    private static void wrapInto(List<AttributedString> lines, String text, int width, AttributedStyle style) {
        String rest = PlainText.oneLine(text).strip();
        while (!rest.isEmpty()) {
            int end = Math.max(rest.offsetByCodePoints(0, 1), fitting(rest, width));
            int space = end < rest.length() ? rest.lastIndexOf(' ', end) : -1;
            end = space > 0 ? space : end;
            lines.add(new AttributedString(rest.substring(0, end), style));
            rest = rest.substring(end).stripLeading();
        }
    }

    /** Cuts text that is too wide, and shows that it was cut. */
    static String shorten(String text, int width) {
        return widthOf(text) <= width ? text : text.substring(0, fitting(text, width - CUT.length())) + CUT;
    }

    /** Cuts or pads a line to exactly this width. */
    static AttributedString fit(AttributedString line, int width, AttributedStyle padding) {
        AttributedString cut = line.subSequence(0, fitting(line.toString(), width));
        return new AttributedStringBuilder()
                .append(cut)
                .append(" ".repeat(width - cut.columnLength()), padding)
                .toAttributedString();
    }

    static AttributedString centre(AttributedString line, int width, AttributedStyle padding) {
        String indent = " ".repeat(Math.max(0, width - line.columnLength()) / 2);
        return fit(join(new AttributedString(indent, padding), line), width, padding);
    }

    /** Pads short ASCII text to a width, so that its last character is in the middle or just right of it. */
    static String placed(String text, int width) {
        String before = " ".repeat(Math.max(0, width / 2 + 1 - text.length()));
        return before + text + " ".repeat(width - before.length() - text.length());
    }

    static AttributedString at(List<AttributedString> lines, int index) {
        return index >= 0 && index < lines.size() ? lines.get(index) : AttributedString.EMPTY;
    }

    private static int fitting(String text, int width) {
        if (widthOf(text) <= width) {
            return text.length();
        }
        int end = 0;
        for (int next = text.offsetByCodePoints(0, 1);
                widthOf(text.substring(0, next)) <= width;
                next = text.offsetByCodePoints(next, 1)) {
            end = next;
        }
        return end;
    }
}
