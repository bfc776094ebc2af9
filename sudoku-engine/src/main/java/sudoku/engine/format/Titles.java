package sudoku.engine.format;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.PlainText;

/** The words that stand around puzzles. */
final class Titles {
    private static final int LONGEST = 80;
    private static final String TRIMMED = " \t,;:|\"'`/#=*-[]";
    private static final String DATE =
            "(?:\\d{1,2}([-./])\\d{1,2}\\1(?:19|20)\\d\\d|(?:19|20)\\d\\d([-./])\\d\\d\\2\\d\\d)";
    private static final Pattern DATE_AND_TIME = Pattern.compile(DATE + "(?:[ T,]+[\\d:.]+)?");
    /** Column heads, qqwing's statistics and the headers of an .sdk file other than its description. */
    private static final Pattern NO_TITLE = Pattern.compile(
            "\\W*A\\W+B\\W+C\\W+D\\b|#[ABCHLNSTU](?![a-z ])|Number of |Difficulty: |Time: |\\d+\\. Round: |The solution |Puzzle,|sep=|```");

    private Titles() {}

    /** Returns text without the punctuation around it, or null if that leaves no title. */
    static @Nullable String of(String text) {
        if (text.isBlank() || NO_TITLE.matcher(text.strip()).lookingAt()) {
            return null;
        }
        int start = text.startsWith("#D") && text.length() > 2 && !Character.isLowerCase(text.charAt(2)) ? 2 : 0;
        int end = text.length();
        while (start < end && TRIMMED.indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (start < end && TRIMMED.indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        String title = text.substring(start, end).replace("\uFEFF", "");
        return title.chars().anyMatch(Character::isLetterOrDigit) ? PlainText.excerpt(title, LONGEST) : null;
    }

    static boolean isDate(String text) {
        return DATE_AND_TIME
                .matcher(text.strip().replaceFirst("(?<![,;])[,;]++$", ""))
                .matches();
    }
}
