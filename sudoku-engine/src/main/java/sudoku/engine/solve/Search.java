package sudoku.engine.solve;

import static sudoku.engine.solve.Planes.LAST_ROWS;
import static sudoku.engine.solve.Planes.WORDS;
import static sudoku.engine.solve.Propagator.OPEN;
import static sudoku.engine.solve.Propagator.STATE_LENGTH;

import java.util.Arrays;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import sudoku.engine.puzzle.Geometry;

/**
 * A backtracking search on one board, which can be started again and again and belongs to one thread. Its budget is
 * counted in guesses, so it does the same on every machine. Digits are passed as a number for each cell, 0 for empty.
 */
public final class Search {
    /** How a stretch of searching ended. */
    public enum Outcome {
        FOUND,
        EXHAUSTED,
        OUT_OF_BUDGET
    }

    private static final int GUESSES_BETWEEN_CHECKS = 1024;

    private final Planes planes;
    private final Propagator propagator;
    /** The state at each depth. A guess is placed in the next state, and struck from the one that it was made in. */
    private final long[][] states;

    private int depth = -1;

    public Search(Geometry geometry) {
        planes = Planes.of(geometry);
        propagator = new Propagator(planes);
        states = new long[geometry.cellCount() + 1][];
        states[0] = new long[STATE_LENGTH];
    }

    /** Starts afresh from these digits. */
    public void start(int[] digits) {
        depth = propagator.load(states[0], digits, planes.spotOfCell) ? 0 : -1;
    }

    /** Leaves out the solutions that have this digit in this empty cell. Call it straight after {@link #start}. */
    public void forbid(int cell, int digit) {
        propagator.strike(states[0], (digit - 1) * WORDS, planes.spotOfCell[cell]);
    }

    /** Tells whether singles alone fill the board. Call it straight after {@link #start}. */
    public boolean yieldsToSingles() {
        return depth == 0 && propagator.settle(states[0]) && Propagator.isFull(states[0]);
    }

    /** Tells whether a digit in an empty cell leads by singles alone to a contradiction. Call it before {@link #next}. */
    public boolean singlesRefute(int cell, int digit) {
        long[] trial = copyBelow(0);
        propagator.place(trial, (digit - 1) * WORDS, planes.spotOfCell[cell]);
        return !propagator.settle(trial);
    }

    /** Goes on to the next solution, with at most this many guesses. */
    public Outcome next(int budget) {
        return next(budget, null);
    }

    /** Like {@link #next(int)}, but tries a cell's digits in random order. */
    public Outcome next(int budget, @Nullable Random random) {
        int guesses = 0;
        while (depth >= 0) {
            long[] state = states[depth];
            if (!propagator.settle(state)) {
                depth--;
            } else if (Propagator.isFull(state)) {
                depth--;
                return Outcome.FOUND;
            } else if (guesses == budget) {
                return Outcome.OUT_OF_BUDGET;
            } else {
                if (++guesses % GUESSES_BETWEEN_CHECKS == 0) {
                    Cancellation.check();
                }
                guess(state, random);
            }
        }
        return Outcome.EXHAUSTED;
    }

    /** Returns the solution that was just found. */
    public int[] solution() {
        long[] state = states[depth + 1];
        int[] digits = new int[planes.spotOfCell.length];
        Arrays.setAll(digits, cell -> Integer.numberOfTrailingZeros(candidates(state, planes.spotOfCell[cell])) + 1);
        return digits;
    }

    /** Tells whether a solution lies in the part that has not been searched yet. */
    boolean isStillAhead(int[] solution) {
        for (int level = 0; level <= depth; level++) {
            int cell = 0;
            while (cell < solution.length
                    && Propagator.has(states[level], (solution[cell] - 1) * WORDS, planes.spotOfCell[cell])) {
                cell++;
            }
            if (cell == solution.length) {
                return true;
            }
        }
        return false;
    }

    private void guess(long[] state, @Nullable Random random) {
        int spot = (propagator.pairs0 | propagator.pairs1) != 0 ? bestConnectedPair(state) : tightestCell(state);
        int digits = candidates(state, spot);
        for (int skip = random == null ? 0 : random.nextInt(Integer.bitCount(digits)); skip > 0; skip--) {
            digits &= digits - 1;
        }
        int plane = Integer.numberOfTrailingZeros(digits) * WORDS;
        propagator.place(copyBelow(depth++), plane, spot);
        propagator.strike(state, plane, spot);
    }

    private long[] copyBelow(int level) {
        if (states[level + 1] == null) {
            states[level + 1] = new long[STATE_LENGTH];
        }
        System.arraycopy(states[level], 0, states[level + 1], 0, STATE_LENGTH);
        return states[level + 1];
    }

    /** Picks the two-candidate cell whose digits are candidates in the most peers, so that either guess does much. */
    private int bestConnectedPair(long[] state) {
        int best = 0;
        for (int word = 0; word < 2; word++) {
            for (long rest = word == 0 ? propagator.pairs0 : propagator.pairs1; rest != 0; rest &= rest - 1) {
                int spot = word * 64 + Long.numberOfTrailingZeros(rest);
                int digits = candidates(state, spot);
                int score = reach(state, spot, Integer.numberOfTrailingZeros(digits))
                        * reach(state, spot, 31 - Integer.numberOfLeadingZeros(digits));
                best = Math.max(best, score << 7 | spot);
            }
        }
        return best & 127;
    }

    private int reach(long[] state, int spot, int digitIndex) {
        long hit0 = state[digitIndex * WORDS] & planes.peers[spot * WORDS];
        long hit1 = state[digitIndex * WORDS + 1] & planes.peers[spot * WORDS + 1] & LAST_ROWS;
        return Long.bitCount(hit0)
                + Long.bitCount(hit1)
                + 2 * (Long.bitCount(hit0 & propagator.pairs0) + Long.bitCount(hit1 & propagator.pairs1));
    }

    private int tightestCell(long[] state) {
        int best = Integer.MAX_VALUE;
        for (int word = 0; word < 2; word++) {
            for (long rest = state[OPEN + word] & (word == 0 ? -1 : LAST_ROWS); rest != 0; rest &= rest - 1) {
                int spot = word * 64 + Long.numberOfTrailingZeros(rest);
                int count = Integer.bitCount(candidates(state, spot));
                if (count == 3) {
                    return spot;
                }
                best = Math.min(best, count << 7 | spot);
            }
        }
        return best & 127;
    }

    private static int candidates(long[] state, int spot) {
        int digits = 0;
        for (int index = 0; index < 9; index++) {
            digits |= (int) (state[index * WORDS + (spot >> 6)] >>> spot & 1) << index;
        }
        return digits;
    }
}
