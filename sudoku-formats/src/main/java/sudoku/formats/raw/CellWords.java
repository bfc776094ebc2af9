package sudoku.formats.raw;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.engine.text.PlainText;
import sudoku.formats.scan.Marks;

/**
 * Cells that are words of their own. A large board is written 1 to 16, 1 to 9 and letters, 0 to F or A to P, and only
 * the whole board tells which.
 */
public final class CellWords {
    public static final int EMPTY = -1;
    public static final int UNKNOWN = -2;

    private static final int FIRST_LETTER = 10;
    private static final Pattern NOTHING =
            Pattern.compile("(?i)|[._*?#·-]{1,2}|-1(?:\\.0)?|null|none|nil|nan|undefined");
    private static final Pattern NUMBER = Pattern.compile("(\\d\\d?)(?:[.,]0++)?");

    private CellWords() {}

    /** Returns a number from 0, with A as 10, or {@link #EMPTY} or {@link #UNKNOWN}. */
    public static int valueOf(String cell) {
        if (cell.length() == 1 && cell.charAt(0) < 0x80 && Character.isLetterOrDigit(cell.charAt(0))) {
            return Character.digit(cell.charAt(0), Character.MAX_RADIX);
        }
        if (NOTHING.matcher(cell.strip()).matches()) {
            return EMPTY;
        }
        Matcher number = NUMBER.matcher(cell.strip());
        return number.matches() ? Integer.parseInt(number.group(1)) : UNKNOWN;
    }

    public static List<String> characters(String text) {
        return text.chars().mapToObj(Character::toString).toList();
    }

    /** Returns the labels, if the cells are a square map of regions rather than digits. */
    public static Optional<String> regions(List<String> cells) {
        int size = RawPuzzle.sizeOf(cells.size());
        int[] values = cells.stream().mapToInt(CellWords::valueOf).toArray();
        if (size == 0 || IntStream.of(values).anyMatch(value -> value < 0 || value >= Character.MAX_RADIX)) {
            return Optional.empty();
        }
        String labels = RawPuzzle.labelsOf(values);
        return Marks.areRegions(labels, size) ? Optional.of(labels) : Optional.empty();
    }

    public static RawPuzzle read(long line, List<String> cells, int size) {
        return read(cells, size, cell -> line);
    }

    /** Reads a board, and asks {@code lineOf} where a cell stands. */
    public static RawPuzzle read(List<String> cells, int size, IntFunction<Long> lineOf) {
        boolean large = size > Marks.LARGEST;
        boolean lettered = cells.stream().noneMatch(cell -> cell.matches("\\d*[1-9].*"));
        int[] values =
                cells.stream().mapToInt(cell -> valueOf(cell, size, lettered)).toArray();
        long zeros = IntStream.of(values).filter(value -> value == 0).count();
        boolean hasHighest = IntStream.of(values).anyMatch(value -> value == size);
        boolean hasOtherEmpty = IntStream.of(values).anyMatch(value -> value == EMPTY);
        boolean hasLetters = cells.stream().anyMatch(cell -> cell.matches("[A-Fa-f]"));
        // A digit stands at most once in a row, and 0 as a digit leaves no room for the highest.
        boolean mayBeDigit = hasHighest ? hasOtherEmpty && zeros <= size : hasOtherEmpty || hasLetters || zeros <= size;
        boolean inDoubt = large && !lettered && zeros > 0 && mayBeDigit;
        boolean fromZero = inDoubt && !hasHighest && zeros <= size;
        int[] digits = new int[values.length];
        for (int cell = 0; cell < digits.length; cell++) {
            if (values[cell] == UNKNOWN || values[cell] > size) {
                return RawPuzzle.refused(
                        lineOf.apply(cell), "cell.symbol", PlainText.excerpt(cells.get(cell), 20), size);
            }
            digits[cell] = values[cell] == EMPTY ? 0 : values[cell] + (fromZero ? 1 : 0);
        }
        long line = lineOf.apply(0);
        return inDoubt && !fromZero ? RawPuzzle.refused(line, "cell.zero", size) : RawPuzzle.of(line, digits);
    }

    private static int valueOf(String cell, int size, boolean lettered) {
        int value = valueOf(cell);
        if (cell.length() != 1 || value < FIRST_LETTER) {
            return value;
        }
        int digit = lettered ? value - FIRST_LETTER + 1 : value;
        return digit > size && Marks.isEmpty(cell.charAt(0)) ? EMPTY : digit;
    }
}
