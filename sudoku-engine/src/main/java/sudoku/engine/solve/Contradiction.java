package sudoku.engine.solve;

import sudoku.engine.board.Digits;

/** How a guess failed: the digits that it forced, and the cells in which the fault showed. Each narrowing reuses it. */
final class Contradiction {
    private final int[] cells;
    private final int[] digits;
    private int length;
    private int[] blamed = {};

    Contradiction(int cellCount) {
        cells = new int[cellCount];
        digits = new int[cellCount];
    }

    void clear() {
        length = 0;
    }

    /** Notes that a cell was left with one digit, which is given as a mask. */
    void follows(int cell, int digit) {
        cells[length] = cell;
        digits[length++] = digit;
    }

    /** Notes the fault, and returns false for the narrowing to answer with. */
    boolean showsIn(int... faulty) {
        blamed = faulty;
        return false;
    }

    /** Returns how many digits were forced. */
    int length() {
        return length;
    }

    int cellAt(int index) {
        return cells[index];
    }

    int digitAt(int index) {
        return Digits.lowest(digits[index]);
    }

    int[] blamed() {
        return blamed;
    }
}
