package sudoku.api;

import java.util.List;
import java.util.stream.Stream;

/** Factories for the kinds of clue that published puzzles add to the basic ones in {@link Clue}. */
public final class MoreClues {
    private MoreClues() {}

    /**
     * {@return a circle on a corner, whose four cells hold each listed digit at least as often as it is listed}
     * @param digits one to four
     * @param cells a 2x2 block
     */
    public static Clue quad(List<Integer> digits, List<Cell> cells) {
        return Clue.of(Clue.Kind.QUAD, digits, cells);
    }

    /**
     * {@return cells that have a sum, and whose digits may repeat}
     * @param sum what they add up to
     * @param cells at least one cell
     */
    public static Clue total(int sum, List<Cell> cells) {
        return Clue.of(Clue.Kind.TOTAL, List.of(sum), cells);
    }

    /**
     * {@return a line that has the same sum in each region that it passes through, each time}
     * @param cells a line of at least two cells, each touching the last at a side or a corner
     */
    public static Clue regionSum(List<Cell> cells) {
        return Clue.plain(Clue.Kind.REGIONSUM, cells);
    }

    /**
     * {@return a line whose inner digits lie strictly between those at its ends}
     * @param cells a line of at least two cells, each touching the last at a side or a corner
     */
    public static Clue between(List<Cell> cells) {
        return Clue.plain(Clue.Kind.BETWEEN, cells);
    }

    /**
     * {@return a line whose inner digits add up to the sum of those at its ends}
     * @param cells a line of at least two cells, each touching the last at a side or a corner
     */
    public static Clue doubleArrow(List<Cell> cells) {
        return Clue.plain(Clue.Kind.DOUBLEARROW, cells);
    }

    /**
     * {@return a line on which pairs equally far from the middle have one sum, which a middle cell holds}
     * @param cells a line of at least two cells, each touching the last at a side or a corner
     */
    public static Clue zipper(List<Cell> cells) {
        return Clue.plain(Clue.Kind.ZIPPER, cells);
    }

    /**
     * {@return a line on which no two digits are equal or consecutive, wherever they stand}
     * @param cells a line of at least two cells, each touching the last at a side or a corner
     */
    public static Clue nabner(List<Cell> cells) {
        return Clue.plain(Clue.Kind.NABNER, cells);
    }

    /**
     * {@return a line on which cells one or two steps apart are in different thirds of the digits}
     * @param cells a line of at least two cells, each touching the last at a side or a corner
     */
    public static Clue entropic(List<Cell> cells) {
        return Clue.plain(Clue.Kind.ENTROPIC, cells);
    }

    /**
     * {@return a line on which cells fewer steps apart than a modulus leave different remainders}
     * @param modulus at least 2, which makes odd and even digits alternate
     * @param cells a line of at least two cells, each touching the last at a side or a corner
     */
    public static Clue modular(int modulus, List<Cell> cells) {
        return Clue.of(Clue.Kind.MODULAR, List.of(modulus), cells);
    }

    /**
     * {@return an arrow whose first cells, read as a decimal number, are the sum of the rest}
     * @param figures how many cells the number has, from 1 to 4
     * @param cells those of the number, and then the shaft, which may leave from any of them
     */
    public static Clue pill(int figures, List<Cell> cells) {
        return Clue.of(Clue.Kind.PILL, List.of(figures), cells);
    }

    /**
     * {@return two groups of cells that hold the same digits, cell by cell}
     * @param first at least one cell
     * @param second as many others
     */
    public static Clue clones(List<Cell> first, List<Cell> second) {
        LayoutCheck.require(
                first.size() == second.size(), "The clones %s and %s must have as many cells", first, second);
        return Clue.plain(
                Clue.Kind.CLONE, Stream.concat(first.stream(), second.stream()).toList());
    }

    /**
     * {@return a cell whose digit is the column in which its row holds this cell's own column number}
     * @param cell a cell
     */
    public static Clue columnIndex(Cell cell) {
        return Clue.plain(Clue.Kind.INDEX_COLUMN, List.of(cell));
    }

    /**
     * {@return a cell whose digit is the row in which its column holds this cell's own row number}
     * @param cell a cell
     */
    public static Clue rowIndex(Cell cell) {
        return Clue.plain(Clue.Kind.INDEX_ROW, List.of(cell));
    }

    /**
     * {@return the sum of the first digits of a row or a column, of which the very first says how many}
     * @param sum what they add up to
     * @param cells the whole row or column, starting at the edge where the number is drawn
     */
    public static Clue xSum(int sum, List<Cell> cells) {
        return Clue.of(Clue.Kind.XSUM, List.of(sum), cells);
    }

    /**
     * {@return the number of digits in a row or a column that are greater than all before them}
     * @param seen how many there are
     * @param cells the whole row or column, starting at the edge where the number is drawn
     */
    public static Clue skyscraper(int seen, List<Cell> cells) {
        return Clue.of(Clue.Kind.SKYSCRAPER, List.of(seen), cells);
    }

    /**
     * {@return a white dot with a number}
     * @param difference by how much the digits differ
     * @param first a cell
     * @param second a cell that shares a side with it
     */
    public static Clue difference(int difference, Cell first, Cell second) {
        return Clue.of(Clue.Kind.DIFFERENCE, List.of(difference), List.of(first, second));
    }

    /**
     * {@return a black dot with a number}
     * @param ratio how many times the greater digit is the smaller, at least 2
     * @param first a cell
     * @param second a cell that shares a side with it
     */
    public static Clue ratio(int ratio, Cell first, Cell second) {
        return Clue.of(Clue.Kind.RATIO, List.of(ratio), List.of(first, second));
    }

    /**
     * {@return a cell that holds one of some digits}
     * @param digits at least one
     * @param cell a cell
     */
    public static Clue only(List<Integer> digits, Cell cell) {
        return Clue.of(Clue.Kind.ONLY, digits, List.of(cell));
    }
}
