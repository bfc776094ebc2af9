package sudoku.formats.scan;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.PlainText;

/** The words that stand around puzzles. */
public final class Titles {
    private static final int LONGEST = 80;
    private static final String TRIMMED = " \t,;:|\"'`/#=*-[]";
    private static final String DATE =
            "(?:\\d{1,2}([-./])\\d{1,2}\\1(?:19|20)\\d\\d|(?:19|20)\\d\\d([-./])\\d\\d\\2\\d\\d)";
    private static final Pattern DATE_AND_TIME = Pattern.compile(DATE + "(?:[ T,]+[\\d:.]+)?[,;]*+");
    /** Column heads, qqwing's statistics and the headers of an .sdk file other than its description. */
    private static final Pattern NO_TITLE = Pattern.compile(
            "\\W*A\\W+B\\W+C\\W+D\\b|#[ABCHLNSTU](?![a-z ])|Number of |Difficulty: |Time: |\\d+\\. Round: |The solution |Puzzle,|sep=|```|(\\d\\d?)[ ,;\\t]++\\1[,;\\t]*+$");

    /** The heads of a table that has a puzzle in each row. */
    private static final Pattern TABLE_HEADS = Pattern.compile(
            "(?i)(?=.*\\b(?:puzzles?|quiz(?:zes)?|solutions?)\\b)[\\w\"]*+(?:[,;\\t][\\w\"][\\w\" ]*+){1,30}+[,;\\t]?");

    /** What programs put beside a puzzle: a row of figures, a grade of ours, a rating, a checksum, the keys of JSON. */
    private static final Pattern DATA = Pattern.compile(
            "(?:[,;\\t][\\d.]++){3}|^\\t(?:easy|medium|hard|expert|extreme|none|several)\\t|^\\W*+[A-Z]{2}=\\d|^\\W*+\\p{XDigit}{12,}+\\W*+$|\"\\s*+:|^:\\d{4}");

    private static final Pattern WORD_OR_NUMBERING = Pattern.compile("\\p{L}|#|//|^\\s*+\\d++[.):]\\s");

    /** A sign that belongs to the title, as in "=1+1" or "-5 degrees", and is no part of a ruling round it. */
    private static final Pattern SIGNED = Pattern.compile("(?<![=-])(?:=(?![=\\s])|-(?=\\d)).*[^=\\s-]\\s*");

    /** What {@code generate --new-code} writes after a puzzle. */
    private static final Pattern CLASS_CODE = Pattern.compile("[0-9A-Z]{5}(?:-[0-9A-Z]{5}){1,2}");

    private Titles() {}

    /** Returns the title in text that shares a line with a puzzle, or null if a person is unlikely to have written it. */
    public static @Nullable String beside(String text) {
        if (CLASS_CODE.matcher(text.strip()).matches()) {
            return text.strip();
        }
        return WORD_OR_NUMBERING.matcher(text).find() && !DATA.matcher(text).find() ? of(text) : null;
    }

    /** Returns text without the punctuation around it, or null if that leaves no title. */
    public static @Nullable String of(String text) {
        if (text.isBlank()
                || NO_TITLE.matcher(text.strip()).lookingAt()
                || TABLE_HEADS.matcher(text.strip()).matches()
                || !Suspects.isPlainWords(text)) {
            return null;
        }
        int start = text.startsWith("#D") && text.length() > 2 && !Character.isLowerCase(text.charAt(2)) ? 2 : 0;
        int end = text.length();
        while (start < end
                && TRIMMED.indexOf(text.charAt(start)) >= 0
                && !SIGNED.matcher(text)
                        .region(start, end)
                        .useTransparentBounds(true)
                        .matches()) {
            start++;
        }
        while (start < end && TRIMMED.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        String title = text.substring(start, end).replace("\uFEFF", "");
        return title.chars().anyMatch(Character::isLetterOrDigit) ? PlainText.excerpt(title, LONGEST) : null;
    }

    public static boolean isDate(String text) {
        return (text.contains("19") || text.contains("20"))
                && DATE_AND_TIME.matcher(text.strip()).matches();
    }
}
