package sudoku.engine.constraint;

import java.util.Arrays;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;

/**
 * Finds fillings by trying digits in a constraint's cells until it is exact itself. Where there would be too many
 * tries, the constraint answers alone.
 */
final class TriedFillings implements Fillings {
    /** Enough for six cells that have nine candidates each and add up to something. */
    private static final int MOST_TRIES = 750;

    private final Constraint constraint;
    private final int[] cells;
    private final int[][] peers;
    private final int[] start;
    private final int[] used;

    private boolean oneIsEnough;

    TriedFillings(Constraint constraint, BoardContext context) {
        this.constraint = constraint;
        cells = constraint.cells();
        CellSet area = CellSet.of(cells);
        peers = new int[cells.length][];
        Arrays.setAll(peers, i -> context.peers().apply(cells[i]).and(area).toArray());
        start = new int[cells.length];
        used = new int[cells.length];
    }

    @Override
    public boolean narrow(int[] candidates) {
        return search(candidates, false);
    }

    @Override
    public boolean exist(int[] candidates) {
        return search(candidates, true);
    }

    private boolean search(int[] candidates, boolean forOne) {
        if (!settle(candidates)) {
            return false;
        }
        int spare = openCount(candidates) - constraint.exactUpTo();
        if (spare <= 0 || (spare > 1 && triesFor(spare, candidates) > MOST_TRIES)) {
            return true;
        }
        oneIsEnough = forOne;
        Arrays.setAll(start, i -> candidates[cells[i]]);
        Arrays.fill(used, 0);
        split(candidates);
        for (int i = 0; i < cells.length; i++) {
            candidates[cells[i]] = used[i];
        }
        return used[0] != 0;
    }

    /** Returns true once nothing more can be learnt. */
    private boolean split(int[] candidates) {
        int[] before = new int[cells.length];
        int chosen = -1;
        for (int i = 0; i < cells.length; i++) {
            before[i] = candidates[cells[i]];
            if (Digits.count(before[i]) > 1 && (chosen < 0 || Digits.count(before[i]) < Digits.count(before[chosen]))) {
                chosen = i;
            }
        }
        for (int rest = before[chosen]; rest != 0; rest &= rest - 1) {
            for (int i = 0; i < cells.length; i++) {
                candidates[cells[i]] = i == chosen ? Integer.lowestOneBit(rest) : before[i];
            }
            if (settle(candidates)
                    && (openCount(candidates) > constraint.exactUpTo() ? split(candidates) : use(candidates))) {
                return true;
            }
        }
        return false;
    }

    private boolean use(int[] candidates) {
        for (int i = 0; i < cells.length; i++) {
            used[i] |= candidates[cells[i]];
        }
        return oneIsEnough || Arrays.equals(used, start);
    }

    /** A constraint takes it as known that a settled digit has left its peers. */
    private boolean settle(int[] candidates) {
        int open;
        do {
            open = openCount(candidates);
            for (int i = 0; i < cells.length; i++) {
                int digits = candidates[cells[i]];
                for (int k = 0; (digits & (digits - 1)) == 0 && k < peers[i].length; k++) {
                    candidates[peers[i][k]] &= ~digits;
                    if (candidates[peers[i][k]] == 0) {
                        return false;
                    }
                }
                if (digits == 0) {
                    return false;
                }
            }
            if (!constraint.narrow(candidates)) {
                return false;
            }
        } while (openCount(candidates) < open);
        return true;
    }

    private int openCount(int[] candidates) {
        int open = 0;
        for (int cell : cells) {
            open += Integer.signum(candidates[cell] & (candidates[cell] - 1));
        }
        return open;
    }

    private double triesFor(int spare, int[] candidates) {
        Arrays.setAll(used, i -> Digits.count(candidates[cells[i]]));
        Arrays.sort(used);
        double tries = 1;
        for (int i = 0, left = spare; left > 0; i++) {
            tries *= used[i];
            left -= used[i] > 1 ? 1 : 0;
        }
        return tries;
    }
}
