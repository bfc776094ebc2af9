package sudoku.engine.solve;

import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.puzzle.House;

/** Every digit has a place in a house, and one that has only one place goes there. */
final class FullHouse implements Constraint {
    private final int[] cells;

    FullHouse(House house) {
        this.cells = house.cells().toArray();
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public boolean narrow(int[] candidates) {
        int once = 0;
        int twice = 0;
        int placed = 0;
        for (int cell : cells) {
            int digits = candidates[cell];
            twice |= once & digits;
            once |= digits;
            // Without a branch, which could not be predicted: the shift gives all ones for a single digit.
            placed |= digits & (((digits & (digits - 1)) - 1) >> 31);
        }

        int hidden = once & ~twice & ~placed;
        for (int i = 0; hidden != 0 && i < cells.length; i++) {
            int here = candidates[cells[i]] & hidden;
            if ((here & (here - 1)) != 0) {
                return false;
            }
            if (here != 0) {
                candidates[cells[i]] = here;
            }
        }
        return once == Digits.all(cells.length);
    }
}
