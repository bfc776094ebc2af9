package sudoku.engine.constraint;

import sudoku.engine.board.Digits;

/**
 * Cells that all differ, and whose digits are one of some sets. It is exact, with no trial: by Hall's theorem, a cell
 * can take a digit of a set unless some group of the other cells needs it. Groups are masks, with a bit for each cell.
 */
public final class OneOfSets implements Constraint, Fillings {
    private final int[] cells;
    private final DigitSets sets;
    private final int[][] restsOfHouses;
    private final int[] digitsOfGroup;
    private final long[] takenByGroup;
    private final int allDigits;
    private long used;

    /** @param restsOfHouses for some houses that the cells reach into, their other cells */
    public OneOfSets(int[] cells, DigitSets sets, int size, int[]... restsOfHouses) {
        this.allDigits = Digits.all(size);
        this.cells = cells;
        this.sets = sets;
        this.restsOfHouses = restsOfHouses;
        digitsOfGroup = new int[1 << cells.length];
        takenByGroup = new long[1 << cells.length];
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public int digitsHeld() {
        return sets.commonTo(used);
    }

    /** Returns the sets that the latest narrowing left, in the order in which they were given. */
    public int[] digitSets() {
        return sets.having(used);
    }

    @Override
    public boolean narrow(int[] candidates) {
        for (int i = 0; i < cells.length; i++) {
            digitsOfGroup[1 << i] = candidates[cells[i]];
        }
        takenByGroup[0] = sets.lacking(withNoOtherPlace(candidates));
        for (int group = 1; group < digitsOfGroup.length - 1; group++) {
            digitsOfGroup[group] = digitsOfGroup[group & (group - 1)] | digitsOfGroup[Integer.lowestOneBit(group)];
            takenByGroup[group] = sets.takenBy(Integer.bitCount(group), digitsOfGroup[group]);
        }
        used = 0;
        for (int i = cells.length - 1; i >= 0; i--) {
            long usable = sets.slotsOf(digitsOfGroup[1 << i]) & ~takenFromLast(i);
            if (usable == 0) {
                return false;
            }
            candidates[cells[i]] = sets.digitsIn(usable);
            used |= usable;
        }

        return true;
    }

    /**
     * Returns what the groups without a cell take. It also folds each group with that cell into the same group without
     * it, which leaves half as many for the cell before.
     */
    private long takenFromLast(int last) {
        long taken = 0;
        for (int group = 0; group < 1 << last; group++) {
            taken |= takenByGroup[group];
            takenByGroup[group] |= takenByGroup[group + (1 << last)];
        }
        return taken;
    }

    /** Returns the digits that some house can have only in these cells. */
    private int withNoOtherPlace(int[] candidates) {
        int needed = 0;
        for (int[] rest : restsOfHouses) {
            int elsewhere = 0;
            for (int cell : rest) {
                elsewhere |= candidates[cell];
            }
            needed |= ~elsewhere;
        }
        return needed & allDigits;
    }
}
