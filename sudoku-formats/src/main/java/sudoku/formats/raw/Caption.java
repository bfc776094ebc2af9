package sudoku.formats.raw;

import java.util.stream.Collectors;
import sudoku.engine.text.PlainText;

/**
 * The words that come with a puzzle, each empty if there are none. They are a stranger's, and only ever shown as text.
 *
 * @param rules the rules in words, perhaps on several lines
 * @param hasUnappliedRules whether words or drawings may hold a rule that the puzzle itself does not
 */
public record Caption(String title, String author, String rules, boolean hasUnappliedRules) {
    public static final Caption NONE = new Caption("", "", "", false);

    private static final int LONGEST_NAME = 80;
    private static final int LONGEST_RULES = 4000;

    public Caption {
        title = PlainText.excerpt(title, LONGEST_NAME).strip();
        author = PlainText.excerpt(author, LONGEST_NAME).strip();
        rules = rules.isEmpty() ? rules : harmless(rules);
    }

    public Caption withTitle(String text) {
        return new Caption(text, author, rules, hasUnappliedRules);
    }

    private static String harmless(String text) {
        String kept = text.length() > LONGEST_RULES ? text.substring(0, LONGEST_RULES - 3) + "..." : text;
        return kept.lines()
                .map(PlainText::oneLine)
                .collect(Collectors.joining("\n"))
                .strip();
    }
}
