package sudoku.engine.constraint;

import java.util.Arrays;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;

/**
 * The fillings of a few cells that all differ and have a sum, found with no trial. By Hall's theorem, a set of digits
 * fits the open cells if each group of them has as many of those digits as it has cells. A group that has no more
 * keeps its digits from the other cells. Groups are masks, with a bit for each open cell.
 */
public final class CageFillings implements Fillings {
    /** Grades are frozen, and beyond these {@link TriedFillings} may give up and so find less. */
    private static final int MOST_CELLS = 6;

    private static final int MOST_DIGITS = 9;

    private final int[] cells;
    private final int total;
    private final Combinations combinations;

    private final int[] open;
    private final int[] digitsOfGroup;
    private final int[] taken;
    private int openCount;
    private int settled;
    private int[] setsThatFit = {};
    private int fitCount;

    CageFillings(Sum sum, Combinations combinations) {
        this.cells = sum.cells();
        this.total = sum.total();
        this.combinations = combinations;
        open = new int[cells.length];
        digitsOfGroup = new int[1 << cells.length];
        taken = new int[cells.length];
    }

    static boolean suits(Sum sum, BoardContext context) {
        CellSet area = sum.added();
        boolean suits = sum.subtracted().isEmpty() && area.size() <= MOST_CELLS && context.size() <= MOST_DIGITS;
        for (int cell : sum.cells()) {
            suits &= context.peers().apply(cell).countIn(area) == area.size() - 1;
        }
        return suits;
    }

    @Override
    public boolean narrow(int[] candidates) {
        int[] sets = read(candidates);
        setsThatFit = setsThatFit.length < sets.length ? new int[sets.length] : setsThatFit;
        fitCount = 0;
        for (int set : sets) {
            if (fits(set)) {
                setsThatFit[fitCount++] = set | settled;
                for (int i = 0; i < openCount; i++) {
                    candidates[open[i]] |= digitsOfGroup[1 << i] & set & ~taken[i];
                }
            }
        }
        return fitCount > 0;
    }

    /** Returns the sets of digits that the latest narrowing found, in the order of {@link Combinations}. */
    public int[] digitSets() {
        return Arrays.copyOf(setsThatFit, fitCount);
    }

    /** Moves the open cells' candidates to the groups, and returns the sets that make the rest of the sum. */
    private int[] read(int[] candidates) {
        openCount = 0;
        settled = 0;
        for (int cell : cells) {
            int digits = candidates[cell];
            // A second cell with the same one digit counts as open, and is then left with none.
            if (Digits.count(digits & ~settled) == 1 && Digits.count(digits) == 1) {
                settled |= digits;
            } else {
                open[openCount++] = cell;
            }
        }
        for (int i = 0; i < openCount; i++) {
            int digits = candidates[open[i]] & ~settled;
            candidates[open[i]] = 0;
            for (int group = 0; group < 1 << i; group++) {
                digitsOfGroup[group | 1 << i] = digitsOfGroup[group] | digits;
            }
        }
        return combinations.of(openCount, total - Digits.sum(settled));
    }

    /** Also notes, for each open cell, the digits of the set that other cells must take. */
    private boolean fits(int set) {
        int all = (1 << openCount) - 1;
        if ((set & ~digitsOfGroup[all]) != 0) {
            return false;
        }
        for (int i = 0; i < openCount; i++) {
            taken[i] = 0;
        }
        for (int group = 1; group < all; group++) {
            int digits = digitsOfGroup[group] & set;
            int spare = Digits.count(digits) - Integer.bitCount(group);
            if (spare < 0) {
                return false;
            }
            for (int others = spare == 0 ? all ^ group : 0; others != 0; others &= others - 1) {
                taken[Integer.numberOfTrailingZeros(others)] |= digits;
            }
        }
        return true;
    }
}
