package sudoku.formats.scan;

import java.util.regex.Pattern;

/**
 * A line of the input.
 *
 * @param raw exactly as it stands
 * @param written without the tags of forums and web pages, for titles
 * @param text in plain characters, for everything else
 * @param tooLong whether it was beyond the limit; it is then not kept, but for {@code raw} if it is JSON or XML.
 *     Such a line of XML comes in several parts, which have one number
 */
public record Line(long number, String raw, String written, String text, boolean tooLong) {
    /** The tags of forums and web pages, and Markdown's fences, that stand round a puzzle or a digit. */
    private static final Pattern MARKUP = Pattern.compile(
            "(?i)\\[/?(?:code|quote|spoiler|font|size|color|b)(?:=[^\\]]{0,60}+)?]|</?(?:pre|code|tt|p|div|b|strong|br)\\s?/?>"
                    + "|^ {0,3}+```\\w{0,20}+ *+$");

    /** A cell that a Markdown table sets in bold or as code. Its stars would be taken for empty cells. */
    private static final Pattern DRESSED_CELL = Pattern.compile("\\| *+(\\*\\*|`)(\\w{1,2}|\\.)\\1 *+(?=\\|)");

    /** A row or a whole puzzle with hashes for its empty cells. */
    private static final Pattern HASHED =
            Pattern.compile("(?=.*#.*#)(?=.*[1-9])(?:[#1-9]{81}|[#1-9]{9}|[#1-9](?: [#1-9]){8})\\s*+");

    private static final Pattern BOLD = Pattern.compile("\\*\\*(\\d\\d?)\\*\\*");
    private static final Pattern BOLD_APART =
            Pattern.compile("(?<![^\\s,;])(?!^.{5}\\s*+$)\\*\\*(\\d)\\*\\*(?![^\\s,;])");

    /** Markdown's other bold. In a row whose empty cells are dots, its underscores cannot be cells. */
    private static final Pattern UNDERSCORED_APART = Pattern.compile("(?<![^\\s,;|])__(\\d\\d?)__(?![^\\s,;|])");

    private static final int LONGEST_HASHED = 100;

    public static Line of(long number, String marked) {
        boolean mayHaveTags = marked.indexOf('[') >= 0 || marked.indexOf('<') >= 0 || marked.contains("```");
        String written = mayHaveTags ? MARKUP.matcher(marked).replaceAll("") : marked;
        String text = Marks.plain(written);
        if (text.indexOf('|') >= 0) {
            text = DRESSED_CELL.matcher(text.replace("&nbsp;", " ")).replaceAll("| $2 ");
        }
        if (text.indexOf('.') >= 0 && text.contains("__")) {
            text = UNDERSCORED_APART.matcher(text).replaceAll("$1");
        }
        if (text.contains("**")) {
            text = withoutBold(text);
        }
        // A row in a frame of hashes is no comment.
        boolean framed = text.startsWith("#") && text.length() < 80 && text.matches("#([ \\d.|]++#){2,}\\s*");
        boolean hashed = text.indexOf('#') >= 0
                && text.length() < LONGEST_HASHED
                && HASHED.matcher(text).matches();
        // A frame of nine characters has three hashes.
        if (hashed && (!framed || text.chars().filter(mark -> mark == '#').count() > 3)) {
            return new Line(number, marked, written, text.replace('#', '.'), false);
        }
        return new Line(number, marked, written, framed ? text.replace('#', Marks.HEAVY_BAR) : text, false);
    }

    /** Stars may also be empty cells. They are not if they stand apart with their digit, or if dots or zeros are. */
    private static String withoutBold(String text) {
        String plain = BOLD.matcher(text).replaceAll("$1");
        boolean hasOtherEmpties = plain.indexOf('*') < 0 && (plain.indexOf('.') >= 0 || plain.indexOf('0') >= 0);
        return hasOtherEmpties ? plain : BOLD_APART.matcher(text).replaceAll("$1");
    }

    public Line withText(String changed) {
        return new Line(number, raw, written, changed, tooLong);
    }

    /** A line of tabs is not blank: it may be a spreadsheet's empty row. */
    public boolean isBlank() {
        return !tooLong && text.isBlank() && !text.contains("\t\t\t");
    }

    public boolean isComment() {
        String start = text.stripLeading();
        return start.startsWith("#") || start.startsWith("//") || start.startsWith("\"#");
    }
}
