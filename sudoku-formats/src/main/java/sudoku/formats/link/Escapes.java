package sudoku.formats.link;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Undoes what browsers, web pages and mail services do to a link. */
final class Escapes {
    private static final Pattern ESCAPE = Pattern.compile("%([2-7]\\p{XDigit}|0[AaDd])");

    /** A link inside a mail service's own is escaped twice, and once more if the mail is sent on. */
    private static final int MOST_LAYERS = 3;

    private Escapes() {}

    static String undo(String link) {
        String text = link;
        for (int layer = 0; layer < MOST_LAYERS && text.indexOf('%') >= 0; layer++) {
            text = ESCAPE.matcher(text)
                    .replaceAll(
                            code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
        }
        return text.replace("&amp;", "&");
    }
}
