package sudoku.formats.scan;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** What the characters of a puzzle mean, whatever its layout on the page. */
public final class Marks {
    public static final int SMALLEST = 4;
    public static final int LARGEST = 9;
    public static final char HEAVY_BAR = '‖';

    private static final Pattern COLOUR_CODE = Pattern.compile("\u001B\\[[0-9;]*m");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}\u001A]");
    private static final String[][] LOOK_ALIKES = {
        {".", "·•∙⋅◦○□☐▢・"},
        {"-", "‐‑‒–—―−─┄┈╌"},
        {"=", "━═"},
        {"|", "│┆┊╎¦"},
        {"‖", "┃║"},
        {"x", "×"},
        {"\"", "“”„"},
        {"'", "‘’"},
        {" ", "\f\u000B"}
    };

    private Marks() {}

    public static boolean isGiven(int mark) {
        return mark >= '1' && mark <= '9';
    }

    public static boolean isEmpty(int mark) {
        return switch (mark) {
            case '.', '0', 'x', 'X', 'o', 'O', '*', '_', '-', '?' -> true;
            default -> false;
        };
    }

    public static boolean isCell(int mark) {
        return isGiven(mark) || isEmpty(mark);
    }

    public static boolean isBar(int mark) {
        return mark == '|' || mark == '!' || mark == HEAVY_BAR;
    }

    public static int countCells(String text) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += isCell(text.charAt(i)) ? 1 : 0;
        }
        return count;
    }

    public static boolean hasGiven(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isGiven(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the size of the board that has this many cells, or 0. */
    public static int sizeOf(int cellCount) {
        int size = (int) Math.sqrt(cellCount);
        return size * size == cellCount && size >= SMALLEST && size <= LARGEST ? size : 0;
    }

    /** Returns a small board that has the first letters of the alphabet for its digits with digits, and any other text as it is. */
    public static String withDigits(String cells) {
        int size = sizeOf(cells.length());
        if (size == 0 || hasGiven(cells)) {
            return cells;
        }
        StringBuilder digits = new StringBuilder();
        for (int cell = 0; cell < cells.length(); cell++) {
            char mark = cells.charAt(cell);
            int digit = Character.toLowerCase(mark) - 'a' + 1;
            if (!isEmpty(mark) && (digit < 1 || digit > size)) {
                return cells;
            }
            digits.append(isEmpty(mark) ? mark : Character.forDigit(digit, 10));
        }
        return digits.toString();
    }

    /** Tells region labels from digits: equal labels lie side by side, which equal digits never should. */
    public static boolean areRegions(String marks, int size) {
        int joins = 0;
        for (int cell = 0; cell < marks.length(); cell++) {
            char mark = marks.charAt(cell);
            if (!Character.isLetterOrDigit(mark)) {
                return false;
            }
            if (!isEmpty(mark)) {
                joins += cell % size > 0 && marks.charAt(cell - 1) == mark ? 1 : 0;
                joins += cell >= size && marks.charAt(cell - size) == mark ? 1 : 0;
            }
        }
        // A mark that fills far more than a region stands for empty cells, even if it is not one that we know.
        return joins > size * (size - 1) / 2
                && marks.chars()
                        .distinct()
                        .allMatch(mark ->
                                marks.chars().filter(other -> other == mark).count() <= 3L * size);
    }

    /** Undoes what word processors, web pages and terminals do to plain text, box drawing included. */
    public static String plain(String text) {
        if (isPrintableAscii(text)) {
            return text;
        }
        String visible =
                INVISIBLE.matcher(COLOUR_CODE.matcher(text).replaceAll("")).replaceAll("");
        char[] plain = Normalizer.normalize(visible, Normalizer.Form.NFKC).toCharArray();
        for (int i = 0; i < plain.length; i++) {
            plain[i] = plain(plain[i]);
        }
        return new String(plain);
    }

    private static boolean isPrintableAscii(CharSequence text) {
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (character > '~' || (character < ' ' && character != '\t')) {
                return false;
            }
        }
        return true;
    }

    private static char plain(char character) {
        for (String[] alike : LOOK_ALIKES) {
            if (alike[1].indexOf(character) >= 0) {
                return alike[0].charAt(0);
            }
        }
        if (Character.isDigit(character)) {
            return Character.forDigit(Character.digit(character, 10), 10);
        }
        return Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(character)) ? '+' : character;
    }
}
