package sudoku.formats.scan;

import java.util.List;
import java.util.regex.Pattern;

/** Tells plain words, which may be passed over, from text that could be a puzzle and so must be read or named. */
public final class Suspects {
    /** An address with a path, a query or a fragment. A site's name alone holds no puzzle. */
    public static final Pattern LINK = Pattern.compile("(?i)(?<![\\w.@-])(?:[a-z][a-z+]{1,20}+://[^\\s/?#]*+"
            + "|(?:[a-z\\d][a-z\\d-]{0,60}+\\.){1,5}+[a-z]{2,12}+(?=[/?]))[/?#]++[^\\s\"<>.,)\\]][^\\s\"<>]*+");

    private static final Pattern GAP = Pattern.compile("[\\s,;|‖\"]++");
    private static final Pattern WORD = Pattern.compile("(?<![A-Za-z])[A-Za-z][a-z]{2,19}+(?![A-Za-z])[-_/\\\\]?");
    private static final Pattern ANY_WORD =
            Pattern.compile("\\p{L}\\p{Ll}{2}|(?<![\\p{Alnum}.])\\p{L}{2,}+(?!\\d|\\.\\S)|[\\p{L}&&\\P{ASCII}]");
    private static final Pattern CHECKSUM = Pattern.compile(
            "\\W?(?:\\p{XDigit}{8}(?:-\\p{XDigit}{4}){4}\\p{XDigit}{8}|(?=\\d*+[a-f])[\\da-f]{32}(?:[\\da-f]{8})?)\\W?");
    private static final Pattern EMPTY_RUN = Pattern.compile("[._*]++");

    /** No word, date or serial number is this long. */
    private static final int LONG_CODE = 30;

    private static final int FEWEST_CELLS = Marks.SMALLEST * Marks.SMALLEST;

    private Suspects() {}

    public static boolean couldBePuzzle(String text) {
        return hasLink(text) || hasCode(text);
    }

    public static boolean hasLink(String text) {
        return text.indexOf('.') + text.indexOf('/') > 0 && LINK.matcher(text).find();
    }

    /** Tells whether there are enough cells or symbols for a board, run together or set apart. */
    public static boolean hasCode(String text) {
        if (text.length() < FEWEST_CELLS) {
            return false;
        }
        List<String> words = GAP.splitAsStream(text).toList();
        List<String> symbols = words.stream()
                .filter(word -> !hasWord(word) && word.length() <= Marks.LARGEST)
                .toList();
        String together = String.join("", symbols);
        boolean setApart = symbols.size() * 5 >= words.size() * 4 && together.length() >= LONG_CODE;
        return (setApart && isVaried(together)) || words.stream().anyMatch(Suspects::isCode);
    }

    /** Tells whether text may be a title. */
    public static boolean isPlainWords(String text) {
        String ink = GAP.matcher(text).replaceAll("");
        boolean numbering = ink.length() < Marks.LARGEST
                || ink.chars().filter(Character::isLetter).count() <= 1;
        return (numbering || hasWord(text)) && !couldBePuzzle(text);
    }

    public static boolean hasWord(String text) {
        return ANY_WORD.matcher(text).find();
    }

    private static boolean isCode(String word) {
        if (word.length() < FEWEST_CELLS || CHECKSUM.matcher(word).matches()) {
            return false;
        }
        String rest = WORD.matcher(word).replaceAll("");
        // Chinese, Japanese and Thai are written without spaces.
        long symbols = rest.codePoints()
                .filter(mark -> mark < 0x80 || !Character.isLetter(mark))
                .count();
        int empty = rest.length() - EMPTY_RUN.matcher(rest).replaceAll("").length();
        boolean scattered =
                empty * 3 >= word.length() && EMPTY_RUN.matcher(rest).results().count() > 2;
        boolean boardLong = word.length() == Marks.LARGEST * Marks.LARGEST
                && word.chars().distinct().count() > 2;
        return (symbols >= LONG_CODE || scattered) && (isVaried(rest) || boardLong);
    }

    /** A ruling across the page is long too, but has only a character or two. */
    private static boolean isVaried(String text) {
        return text.codePoints()
                        .filter(mark -> Character.isLetterOrDigit(mark) || Character.isSupplementaryCodePoint(mark))
                        .distinct()
                        .count()
                > 2;
    }
}
