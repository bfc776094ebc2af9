package sudoku.engine.constraint;

import java.util.ArrayList;
import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;

/** Cells of a {@link Sum} that all differ and have the same sign. It looks only at those that are still open. */
final class SumGroup {
    /** Where a group's sum can take more values than this, its combinations rule out too little to be worth listing. */
    private static final int MOST_SUMS_LISTED = 3;

    private final int[] cells;
    private final int sign;
    private final Combinations combinations;
    private final int[] open;
    private int count;
    private int union;
    private int lowestDigits;
    private int highestDigits;
    private int leastSum;
    private int mostSum;
    private int held;

    private SumGroup(int[] cells, int sign, Combinations combinations) {
        this.cells = cells;
        this.sign = sign;
        this.combinations = combinations;
        this.open = new int[cells.length];
    }

    /** Parts cells greedily into few large groups. */
    static List<SumGroup> parting(CellSet cells, int sign, BoardContext context) {
        List<SumGroup> groups = new ArrayList<>();
        for (CellSet rest = cells; !rest.isEmpty(); ) {
            CellSet group = CellSet.EMPTY;
            for (CellSet fitting = rest; !fitting.isEmpty(); ) {
                int next = bestConnected(fitting, context);
                group = group.with(next);
                fitting = fitting.and(context.peers().apply(next));
            }
            groups.add(new SumGroup(group.toArray(), sign, context.combinations()));
            rest = rest.minus(group);
        }
        return groups;
    }

    /** Keeps the digits that lie no further above the lowest of them, and below the highest, than is allowed. */
    static int within(int digits, int rise, int fall) {
        return digits & Digits.between(Digits.highest(digits) - fall, Digits.lowest(digits) + rise);
    }

    /** Finds the bounds of the open cells' sum, and returns false if they cannot all differ. */
    boolean measure(int[] candidates) {
        int lowest = 0;
        int highest = 0;
        count = 0;
        union = 0;
        for (int cell : cells) {
            int digits = candidates[cell];
            if ((digits & (digits - 1)) != 0) {
                open[count++] = cell;
                union |= digits;
                lowest = withFirstFree(lowest, digits);
                highest = withLastFree(highest, digits);
            }
        }
        lowestDigits = lowest;
        highestDigits = highest;
        leastSum = Digits.sum(lowestDigits);
        mostSum = Digits.sum(highestDigits);
        return Digits.count(union) >= count
                && Digits.count(highestDigits) == count
                && lowest <= Digits.all(combinations.size());
    }

    /** Returns the least that the open cells add to the total. */
    int least() {
        return sign > 0 ? leastSum : -mostSum;
    }

    int most() {
        return sign > 0 ? mostSum : -leastSum;
    }

    int digitsHeld() {
        return held;
    }

    /** Narrows, given how far the whole sum must lie above its least and below its most. */
    boolean narrow(int[] candidates, int roomAbove, int roomBelow) {
        int most = Math.min(mostSum, leastSum + (sign > 0 ? roomAbove : roomBelow));
        int least = Math.max(leastSum, mostSum - (sign > 0 ? roomBelow : roomAbove));
        held = 0;
        if (least == leastSum && most == mostSum && least != most) {
            return true;
        }
        int possible = count > 1 && most - least < MOST_SUMS_LISTED
                ? inCombinations(candidates, least, most)
                : Digits.between(
                        Digits.lowest(highestDigits) - (mostSum - least),
                        Digits.highest(lowestDigits) + (most - leastSum));
        return keepWithinBounds(candidates, possible, least, most);
    }

    private int inCombinations(int[] candidates, int least, int most) {
        int possible = 0;
        int inEvery = union;
        for (int sum = least; sum <= most; sum++) {
            for (int digits : combinations.of(count, sum)) {
                if ((digits & ~union) == 0 && Combinations.couldFill(digits, candidates, open, 0, count)) {
                    possible |= digits;
                    inEvery &= digits;
                }
            }
        }
        held = inEvery;
        return possible;
    }

    /** A cell can rise above its own lowest candidate only by what the others leave at theirs, and likewise fall. */
    private boolean keepWithinBounds(int[] candidates, int possible, int least, int most) {
        int rise = most;
        int fall = -least;
        for (int i = 0; i < count; i++) {
            rise -= Digits.lowest(candidates[open[i]]);
            fall += Digits.highest(candidates[open[i]]);
        }
        for (int i = 0; i < count; i++) {
            candidates[open[i]] = within(candidates[open[i]], rise, fall) & possible;
            if (candidates[open[i]] == 0) {
                return false;
            }
        }
        return true;
    }

    /** Takes the lowest bit that is not taken yet and is not below the lowest of the digits. */
    private static int withFirstFree(int taken, int digits) {
        return taken | Integer.lowestOneBit(~taken & -Integer.lowestOneBit(digits));
    }

    private static int withLastFree(int taken, int digits) {
        return taken | Integer.highestOneBit(~taken & (-1 >>> Integer.numberOfLeadingZeros(digits)));
    }

    private static int bestConnected(CellSet cells, BoardContext context) {
        int best = -1;
        int most = -1;
        for (int cell : cells.toArray()) {
            int peers = context.peers().apply(cell).countIn(cells);
            if (peers > most) {
                best = cell;
                most = peers;
            }
        }
        return best;
    }
}
