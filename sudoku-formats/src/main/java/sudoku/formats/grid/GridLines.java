package sudoku.formats.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.engine.board.Digits;
import sudoku.engine.line.RuleFields;
import sudoku.formats.loose.LooseLines;
import sudoku.formats.scan.Fields;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/** Looks ahead for the lines that may make up a grid. It takes none of them. */
final class GridLines {
    /** More lines than any small grid takes, with every rule, label and blank line. */
    static final int MOST_LINES = 60;
    /** A ruling and a blank line for each row of the largest grid, and headings. */
    private static final int MOST_IN_BLOCK = 3 * Digits.MOST + 4;
    /** Grids that follow each other with no break are taken in portions, of a length that cuts no plain or framed one. */
    private static final int PORTION = 2520 * 13;

    private static final int LONGEST_LINE = 300;
    private static final Pattern MAY_BE_WHOLE_PUZZLE = Pattern.compile("[1-4.0]{16}|[^,]{36,}");
    private static final Pattern ONLY_BARS = Pattern.compile("\\s*+[|‖][|‖\\s]*+");

    private final Source source;
    /** A block reaches over several small grids, so what it has split is kept for the next block. */
    private final List<Row> block = new ArrayList<>();

    GridLines(Source source) {
        this.source = source;
    }

    /** Returns the lines from the next on that may be rows of words or rulings, with single blank lines between. */
    List<Row> block(Line first) throws IOException {
        block.removeIf(row -> row.line().number() < first.number());
        // A small puzzle on a line of its own is answered without waiting for the next.
        boolean mayWait = !MAY_BE_WHOLE_PUZZLE.matcher(first.text()).matches();
        if (!mayWait || (!block.isEmpty() && !block.get(0).line().equals(first))) {
            block.clear();
        }
        Line line = block.isEmpty() ? first : source.peek(block.size());
        while (line != null
                && block.size() < MOST_IN_BLOCK
                && line.text().length() <= LONGEST_LINE
                && !line.tooLong()) {
            Row row = Row.ofWords(line);
            boolean gap = line.isBlank() && !block.get(block.size() - 1).line().isBlank();
            if (!gap && !row.isRuling() && !mayBeRow(row)) {
                break;
            }
            block.add(row);
            line = mayWait || line.text().indexOf(' ') >= 0
                    ? source.peek(block.size())
                    : source.peekIfReady(block.size());
        }
        return block;
    }

    private static boolean mayBeRow(Row row) {
        String text = row.line().text();
        return (row.width() >= Marks.SMALLEST && row.width() <= Digits.MOST + 6)
                ? !text.contains("=") || !RuleFields.isRule(text.strip())
                : ONLY_BARS.matcher(text).matches();
    }

    /** Returns the tidied lines of small grids from some distance ahead, up to the first line of another kind. */
    List<Line> paragraph(int start) throws IOException {
        return paragraph(start, PORTION);
    }

    List<Line> paragraph(int start, int most) throws IOException {
        List<Line> lines = new ArrayList<>();
        for (Line next = source.peek(start); next != null; next = source.peek(start + lines.size())) {
            Line line = RowText.withoutRemark(
                    RowText.tidy(next), lines.isEmpty() ? source.peek(start + 1) : lines.get(lines.size() - 1));
            boolean belongs = RowText.belongsToGrid(line)
                    ? LooseLines.read(line).isEmpty()
                    : !lines.isEmpty() && isFlawedRow(line, lines.get(lines.size() - 1));
            if (!belongs || lines.size() == most) {
                break;
            }
            lines.add(line);
        }
        return lines;
    }

    /** A spreadsheet's first row with a stray word looks like a title, unless the grid below lacks just one row. */
    List<Line> paragraphWithFaultyTop() throws IOException {
        Line top = source.peek(0);
        List<Line> lines = top == null || Fields.withOneStray(top.text()).isEmpty() ? List.of() : paragraph(1);
        if (top == null || lines.isEmpty() || !isFlawedRow(top, lines.get(0))) {
            return List.of();
        }
        Table below = Table.ofCharacters(lines);
        return below.rows().size() == below.size() - 1
                ? Stream.concat(Stream.of(top), lines.stream()).toList()
                : List.of();
    }

    /** Counts the blank lines and comments that come next. */
    int gap() throws IOException {
        int gap = 0;
        for (Line line = source.peek(0);
                line != null && gap < MOST_LINES && (line.isBlank() || line.isComment());
                line = source.peek(gap)) {
            gap++;
        }
        return gap;
    }

    /** A row with one slip of the finger is still a row, and so is a row of blanks among rows that have blanks. */
    private static boolean isFlawedRow(Line line, Line above) {
        if (line.isBlank()) {
            return line.text().length() == above.text().length() && above.text().matches("[1-9 ]{4,9}");
        }
        List<String> fields = Fields.withOneStray(line.text());
        // A word in the first field starts a title.
        if (!fields.isEmpty() && fields.get(0).length() <= 1) {
            return fields.size() == Fields.delimited(above.text()).size();
        }
        return RowText.foreignIn(line.text()) == 1
                && !line.isComment()
                && line.text().length() == above.text().length();
    }
}
