package sudoku.engine.text;

/** Makes text from files, plugins and players harmless to show. */
public final class PlainText {
    private PlainText() {}

    /** Replaces line breaks, tabs, terminal escapes and direction overrides with spaces. */
    public static String oneLine(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        text.codePoints().forEach(character -> plain.appendCodePoint(isControl(character) ? ' ' : character));
        return plain.toString();
    }

    /** Returns {@link #oneLine} cut to at most {@code longest} characters, for quoting in a message. */
    public static String excerpt(String text, int longest) {
        if (text.codePointCount(0, text.length()) <= longest) {
            return oneLine(text);
        }
        return oneLine(text.substring(0, text.offsetByCodePoints(0, Math.max(0, longest - 3)))) + "...";
    }

    private static boolean isControl(int character) {
        return Character.isISOControl(character)
                || (character >= 0x2028 && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069);
    }
}
