package sudoku.engine.published;

import java.util.stream.Collectors;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/**
 * The words that come with a puzzle, each empty if there are none. They are a stranger's, and only ever shown as text.
 *
 * @param rules the rules in words, perhaps on several lines
 * @param praise what the setter says to those who solve it
 */
public record Caption(String title, String author, String rules, String praise) {
    public static final Caption NONE = new Caption("", "", "");

    private static final int LONGEST_NAME = 120;
    private static final int LONGEST_TEXT = 20_000;

    public Caption {
        title = PlainText.excerpt(title, LONGEST_NAME).strip();
        author = PlainText.excerpt(author, LONGEST_NAME).strip();
        rules = harmless(rules);
        praise = harmless(praise);
    }

    public Caption(String title, String author, String rules) {
        this(title, author, rules, "");
    }

    public Caption withTitle(String text) {
        return new Caption(text, author, rules, praise);
    }

    /** Returns "Title, by Author", or as much of that as there is. */
    public Message name() {
        return title.isEmpty() || author.isEmpty()
                ? Message.verbatim(title + author)
                : Publication.TEXT.message("by", title, author);
    }

    /** Makes a caption of a source's texts, or throws a {@link BadInputException} where one would be cut short. */
    public static Caption whole(String title, String author, String rules, String praise) {
        if (Math.max(rules.length(), praise.length()) > LONGEST_TEXT) {
            throw new BadInputException(Publication.TEXT.message("limit.words", LONGEST_TEXT));
        }
        return new Caption(title, author, rules, praise);
    }

    private static String harmless(String text) {
        String kept = text.length() > LONGEST_TEXT ? text.substring(0, LONGEST_TEXT - 3) + "..." : text;
        return kept.isEmpty()
                ? kept
                : kept.lines()
                        .map(PlainText::oneLine)
                        .collect(Collectors.joining("\n"))
                        .strip();
    }
}
