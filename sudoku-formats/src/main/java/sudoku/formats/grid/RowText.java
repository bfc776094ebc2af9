package sudoku.formats.grid;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.formats.scan.Fields;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Suspects;
import sudoku.formats.scan.Titles;

/** Tells the lines of a grid from other text, and clears them of comments and lettered labels. */
public final class RowText {
    static final String GAPS = " \t|!‖+:,;/[]{}()\"'=~>";
    private static final Pattern LABEL = Pattern.compile(
            "^[\\s|‖\"*]*+(?:(?i:row|fila|linha|r) ?\\d[:.)]?|\\d[:)](?=\\s*+[^\\s:])|[A-Ja-j][:.)]?(?=[\\s|‖,;\"*]))");
    private static final Pattern LABEL_AFTER = Pattern.compile("(?<=[\\s|‖])[A-Ja-j]\\s*+$");
    private static final Pattern LABEL_OUTSIDE_FRAME = Pattern.compile("(?<=[|‖])\\s*+[A-Ja-j]\\s*+$");
    private static final Pattern COMMENT = Pattern.compile("\\s(#|//|<-|←).*");
    /** What stands before a row in a program, or in a list of YAML. */
    private static final Pattern ASSIGNMENT = Pattern.compile("^[\\w ]++= *+(?=[\\[{])|^ *+- (?=[\\[\"'])");
    /** Titles that have only the characters of a row: "--- 12 ---", or a year in a spreadsheet's first field. */
    private static final Pattern NUMBER_AS_TITLE = Pattern.compile(
            "[-=*_]{3,} +\\d\\d? +[-=*_]{3,}\\s*|\"?\\d{3,4}\"?[,;\\t]{3,}|\\s*+(\\d)[ ,;\\t]++\\1[,;\\s]*+");

    private static final Pattern REMARK =
            Pattern.compile("\\s++[(\\[\"]?(?:-+ )?\\p{L}(?<![xXoO](?!\\p{L}*[^\\P{L}xXoO])).*+");

    private static final Pattern FRAMED = Pattern.compile("([^|‖+]*+)([|‖+][-=+|‖\\s\\d._*]{7,}[|‖+])([^|‖]*+)");
    private static final Pattern PANEL = Pattern.compile("\\p{L}.*\\p{L}|\\d:\\d");

    private static final int LONGEST = 200;
    /** Stands where a label was. Unlike a space, it does not leave an empty cell in a spreadsheet's row. */
    static final String LABEL_MARK = "~";

    private RowText() {}

    /** Returns the line without a comment at its end, and with a gap in place of a row label that has letters. */
    public static Line tidy(Line line) {
        if (line.text().length() > LONGEST || isBare(line.text())) {
            return line;
        }
        String text = Fields.withoutRemark(ASSIGNMENT
                .matcher(COMMENT.matcher(withoutPanels(line.text())).replaceFirst(""))
                .replaceFirst(""));
        Matcher label = LABEL.matcher(text);
        if (label.find()) {
            String rest = LABEL_AFTER.matcher(text.substring(label.end())).replaceFirst("");
            if (foreignIn(rest) == 0) {
                text = label.group()
                                .replaceAll("[^\\s|‖\"]", "a")
                                .replaceFirst("a", LABEL_MARK)
                                .replace("a", " ")
                        + (label.group().contains("*") ? rest.replaceFirst("^\\*\\*", "  ") : rest);
            }
        }
        String unlabelled = LABEL_OUTSIDE_FRAME.matcher(text).replaceFirst("");
        return line.withText(foreignIn(unlabelled) == 0 ? unlabelled : text);
    }

    /** Programs for the terminal write keys, times and messages beside a frame, well clear of it. */
    private static String withoutPanels(String text) {
        Matcher framed = FRAMED.matcher(text);
        if (!framed.matches()) {
            return text;
        }
        String left = framed.group(1);
        String right = framed.group(3);
        boolean wordsLeft = left.endsWith("  ") && PANEL.matcher(left).find();
        boolean wordsRight = right.startsWith("  ") && PANEL.matcher(right).find();
        return (wordsLeft ? " ".repeat(left.length()) : left) + framed.group(2) + (wordsRight ? "" : right);
    }

    /** Drops the words after a row. "2026 Week 3" is no row, so what is left must be as wide as the row next to it. */
    static Line withoutRemark(Line line, @Nullable Line neighbour) {
        if (neighbour == null || line.text().length() > LONGEST || isBare(line.text())) {
            return line;
        }
        Matcher remark = REMARK.matcher(line.text());
        if (!remark.find() || !Suspects.isPlainWords(remark.group()) || !Suspects.hasWord(remark.group())) {
            return line;
        }
        Line row = line.withText(line.text().substring(0, remark.start()));
        boolean alike = Row.ofCharacters(row).width()
                        == Row.ofCharacters(tidy(neighbour)).width()
                || (!Fields.delimited(row.text()).isEmpty()
                        && Fields.delimited(row.text()).size()
                                == Fields.delimited(neighbour.text()).size());
        return alike && belongsToGrid(row) && !row.text().matches("\\W*+(?:19|20)\\d\\d\\W*+|[-=*_\\s]++") ? row : line;
    }

    /** Tells whether a tidied line is made only of cells and of what frames them. */
    public static boolean belongsToGrid(Line line) {
        return !line.isBlank()
                && !line.tooLong()
                && line.text().length() <= LONGEST
                && foreignIn(line.text()) == 0
                && !Titles.isDate(line.text())
                && !NUMBER_AS_TITLE.matcher(line.text()).matches();
    }

    /** Counts the characters that are neither cells nor what stands between cells. */
    public static int foreignIn(String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += Marks.isCell(text.charAt(i)) || GAPS.indexOf(text.charAt(i)) >= 0 ? 0 : 1;
        }
        return count;
    }

    /** Most rows have nothing that could start a label or a remark, and are spared the search for those. */
    static boolean isBare(String text) {
        for (int i = 0; i < text.length(); i++) {
            char mark = text.charAt(i);
            if ((mark < '0' || mark > '9') && mark != '.' && " |-+,;\t_*".indexOf(mark) < 0) {
                return false;
            }
        }
        return true;
    }
}
