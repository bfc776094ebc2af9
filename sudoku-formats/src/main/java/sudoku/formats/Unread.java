package sudoku.formats;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.engine.board.Digits;
import sudoku.engine.line.RuleFields;
import sudoku.engine.text.PlainText;
import sudoku.formats.grid.RowText;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.scan.Fields;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;
import sudoku.formats.scan.Suspects;

/** Names what no reader takes although it could be a puzzle, so that nothing but plain words is passed over. */
final class Unread {
    private static final Pattern SHORT_LINK =
            Pattern.compile("(?i)sudokupad|crackingthecryptic|cracking-the-cryptic|f-puzzles");
    private static final Pattern OTHER_SETTER = Pattern.compile("(?i)(sudokumaker\\.app).*puzzle=|penpa.*[?#&]p=");
    private static final Pattern GAPS = Pattern.compile("[\\s|!‖+:,;/\\[\\]{}()\"'=~>]++");
    private static final int LONGEST_ROW = 300;
    private static final int MOST_LINES = 80;
    private static final int QUOTED = 40;

    private Unread() {}

    /** Returns the refusal of text that {@link Suspects#couldBePuzzle}. */
    static RawPuzzle refusalOf(long line, String text) {
        Matcher link = Suspects.LINK.matcher(text);
        if (link.find()) {
            Matcher setter = OTHER_SETTER.matcher(link.group());
            if (setter.find()) {
                return RawPuzzle.refused(line, "link.setter", setter.group(1) != null ? "SudokuMaker" : "Penpa+");
            }
            String key = SHORT_LINK.matcher(link.group()).find() ? "link.short" : "link.empty";
            return RawPuzzle.refused(line, key, PlainText.excerpt(link.group(), 2 * QUOTED));
        }
        return RawPuzzle.refused(line, "unread.text", excerpt(text));
    }

    static String excerpt(String text) {
        return PlainText.excerpt(text.strip(), QUOTED);
    }

    /**
     * Takes a grid with symbols of its own, if one starts at the next line, and refuses it unless they are the first letters. That is rows of
     * one width of which several have such symbols, or several rows of such symbols in any shape.
     */
    static Optional<RawPuzzle> grid(Source source) throws IOException {
        List<String> rows = new ArrayList<>();
        List<Integer> ends = new ArrayList<>();
        int width = 0;
        boolean even = true;
        for (int distance = 0; distance < MOST_LINES && !(even && width > 0 && rows.size() == width); distance++) {
            Line line = source.peek(distance);
            String marks =
                    line == null ? "" : GAPS.matcher(RowText.tidy(line).text()).replaceAll("");
            if (line == null || line.tooLong() || line.isComment() || isWords(line.text(), marks)) {
                break;
            }
            if (marks.matches("[-_*]*+")) {
                if (distance == 0 && line.isBlank()) {
                    break;
                }
                continue;
            }
            int cells = Math.max(Fields.delimited(line.text()).size(), marks.codePointCount(0, marks.length()));
            boolean foreign = RowText.foreignIn(marks) > 0;
            even &= rows.isEmpty() || cells == width;
            width = rows.isEmpty() ? cells : width;
            boolean belowHeading = rows.size() == 1 && rows.get(0).matches("\\p{L}{3,}+\\d*+");
            if (!even && (belowHeading || !foreign || rows.stream().anyMatch(row -> RowText.foreignIn(row) == 0))) {
                break;
            }
            rows.add(marks);
            ends.add(distance + 1);
        }
        List<String> foreign =
                rows.stream().filter(row -> RowText.foreignIn(row) > 0).toList();
        if (rows.size() < Marks.SMALLEST
                || foreign.size() < 2
                || String.join("", rows).length() < 2 * rows.size()) {
            return Optional.empty();
        }
        long line = Objects.requireNonNull(source.peek(ends.get(0) - 1)).number();
        source.skip(ends.get(ends.size() - 1));
        String cells = String.join("", rows);
        if (even && rows.size() == width && !Marks.withDigits(cells).equals(cells)) {
            return Optional.of(RawPuzzle.of(line, cells));
        }
        List<String> symbols = String.join("", foreign)
                .codePoints()
                .filter(mark -> !Marks.isCell(mark))
                .distinct()
                .limit(Marks.SMALLEST)
                .mapToObj(mark -> "\"" + PlainText.oneLine(Character.toString(mark)) + "\"")
                .toList();
        return Optional.of(RawPuzzle.refused(line, "unread.grid", rows.size(), symbols));
    }

    /** The letters of a row are run together or set apart evenly, which those of a sentence are not. */
    private static boolean isWords(String text, String marks) {
        if (text.length() > LONGEST_ROW
                || marks.length() > 2 * Digits.MOST
                || RuleFields.isRule(text.strip())
                || Suspects.couldBePuzzle(text)) {
            return true;
        }
        List<String> tokens =
                GAPS.splitAsStream(text).filter(token -> !token.isEmpty()).toList();
        boolean even = tokens.stream()
                        .map(token -> token.codePointCount(0, token.length()))
                        .distinct()
                        .count()
                == 1;
        return text.matches(".*\\p{Lu}\\p{Ll}{2}.*")
                || (!even && tokens.stream().anyMatch(token -> token.matches("\\p{L}{3,}[.!?]?")));
    }
}
