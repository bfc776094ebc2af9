package sudoku.engine.solve;

import static sudoku.engine.solve.Planes.LAST_ROWS;
import static sudoku.engine.solve.Planes.WORDS;

import java.util.Arrays;

/**
 * Places naked and hidden singles until none is left. It works on a <em>state</em>: for each digit, the plane (see
 * {@link Planes}) of cells where it is or may go, and then the plane of open cells. The four longs of a plane are
 * spelled out, since the JIT does not unroll such short loops well.
 */
final class Propagator {
    static final int OPEN = 9 * WORDS;
    static final int STATE_LENGTH = OPEN + WORDS;

    private static final long FIELD_TOPS = 0x4020100804020100L;
    private static final long BELOW_TOPS = Long.MAX_VALUE & ~FIELD_TOPS;

    private final int planesEnd;
    private final long[] self;
    private final long[] peers;
    private final byte[] spotOfBit;
    private final long[] extraHouses;
    private final long[] allCells;
    private final long starts0;
    private final long starts1;
    private final long starts2;
    private final long starts3;
    /** While loading: for each digit, the plane of the peers of its cells. */
    private final long[] seen = new long[OPEN];

    /** The spots of the open cells with two candidates, as of the last successful {@link #settle}. */
    long pairs0;

    long pairs1;

    Propagator(Planes planes) {
        planesEnd = planes.size * WORDS;
        self = planes.self;
        peers = planes.peers;
        spotOfBit = planes.spotOfBit;
        extraHouses = planes.extraHouses;
        allCells = planes.allCells;
        starts0 = planes.fieldStarts[0];
        starts1 = planes.fieldStarts[1];
        starts2 = planes.fieldStarts[2];
        starts3 = planes.fieldStarts[3];
    }

    static boolean has(long[] state, int plane, int spot) {
        return (state[plane + (spot >> 6)] >>> spot & 1) != 0;
    }

    static boolean isFull(long[] state) {
        return (state[OPEN] | state[OPEN + 1]) == 0;
    }

    /** Sets the state to these digits, and tells whether they are free of clashes. */
    boolean load(long[] state, int[] digits, int[] spotOfCell) {
        Arrays.fill(state, 0);
        Arrays.fill(seen, 0);
        for (int cell = 0; cell < digits.length; cell++) {
            if (digits[cell] != 0) {
                int plane = (digits[cell] - 1) * WORDS;
                add(state, plane, self, spotOfCell[cell] * WORDS);
                add(seen, plane, peers, spotOfCell[cell] * WORDS);
            }
        }
        long clashes = 0;
        for (int word = 0; word < WORDS; word++) {
            long open = allCells[word];
            for (int at = word; at < planesEnd; at += WORDS) {
                open &= ~state[at];
                clashes |= state[at] & seen[at];
            }
            for (int at = word; at < planesEnd; at += WORDS) {
                state[at] |= open & ~seen[at];
            }
            state[OPEN + word] = open;
        }
        return clashes == 0;
    }

    /** Puts a digit, which must be a candidate, into a cell. */
    void place(long[] state, int plane, int spot) {
        int at = spot * WORDS;
        long keep0 = ~self[at];
        long keep1 = ~self[at + 1];
        long keep2 = ~self[at + 2];
        long keep3 = ~self[at + 3];
        for (int other = 0; other <= OPEN; other += WORDS) {
            state[other] &= keep0;
            state[other + 1] &= keep1;
            state[other + 2] &= keep2;
            state[other + 3] &= keep3;
        }
        state[plane] = (state[plane] & ~peers[at]) | ~keep0;
        state[plane + 1] = (state[plane + 1] & ~peers[at + 1]) | ~keep1;
        state[plane + 2] = (state[plane + 2] & ~peers[at + 2]) | ~keep2;
        state[plane + 3] = (state[plane + 3] & ~peers[at + 3]) | ~keep3;
    }

    void strike(long[] state, int plane, int spot) {
        remove(state, plane, self, spot * WORDS);
    }

    /** Places every single that follows, and returns false on a contradiction. */
    boolean settle(long[] state) {
        while (true) {
            if (!placeNakedSingles(state)) {
                return false;
            }
            if (isFull(state)) {
                return true;
            }
            int placed = placeHiddenSingles(state);
            if (placed == 0 && extraHouses.length > 0) {
                placed = placeInExtraHouses(state);
            }
            if (placed <= 0) {
                return placed == 0;
            }
        }
    }

    private static void add(long[] state, int plane, long[] table, int at) {
        state[plane] |= table[at];
        state[plane + 1] |= table[at + 1];
        state[plane + 2] |= table[at + 2];
        state[plane + 3] |= table[at + 3];
    }

    private static void remove(long[] state, int plane, long[] table, int at) {
        state[plane] &= ~table[at];
        state[plane + 1] &= ~table[at + 1];
        state[plane + 2] &= ~table[at + 2];
        state[plane + 3] &= ~table[at + 3];
    }

    private boolean placeNakedSingles(long[] state) {
        while (true) {
            // Counts the candidates of all cells at once, up to three.
            long once0 = 0;
            long twice0 = 0;
            long thrice0 = 0;
            long once1 = 0;
            long twice1 = 0;
            long thrice1 = 0;
            for (int plane = 0; plane < OPEN; plane += WORDS) {
                long cells0 = state[plane];
                long cells1 = state[plane + 1];
                thrice0 |= twice0 & cells0;
                twice0 |= once0 & cells0;
                once0 |= cells0;
                thrice1 |= twice1 & cells1;
                twice1 |= once1 & cells1;
                once1 |= cells1;
            }
            long open0 = state[OPEN];
            long open1 = state[OPEN + 1] & LAST_ROWS;
            if (((open0 & ~once0) | (open1 & ~once1)) != 0) {
                return false;
            }
            long singles0 = open0 & ~twice0;
            long singles1 = open1 & ~twice1;
            if ((singles0 | singles1) == 0) {
                pairs0 = open0 & ~thrice0;
                pairs1 = open1 & ~thrice1;
                return true;
            }
            if (!placeNaked(state, 0, singles0) || !placeNaked(state, 1, singles1)) {
                return false;
            }
        }
    }

    private boolean placeNaked(long[] state, int word, long singles) {
        for (long rest = singles; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            // Summing avoids a branch that could not be predicted.
            long digit = 0;
            for (int index = 0; index < 9; index++) {
                digit += (state[index * WORDS + word] >>> bit & 1) * (index + 1);
            }
            if (digit == 0) {
                return false;
            }
            int at = (word * 64 + bit) * WORDS;
            remove(state, ((int) digit - 1) * WORDS, peers, at);
            remove(state, OPEN, self, at);
        }
        return true;
    }

    /** Returns how many digits it placed, or -1 if a house has no room for a digit. */
    private int placeHiddenSingles(long[] state) {
        int placed = 0;
        for (int plane = 0; plane < planesEnd; plane += WORDS) {
            long cells0 = state[plane];
            long cells1 = state[plane + 1];
            long cells2 = state[plane + 2];
            long cells3 = state[plane + 3];
            long less0 = cells0 - starts0;
            long less1 = cells1 - starts1;
            long less2 = cells2 - starts2;
            long less3 = cells3 - starts3;
            // Taking 1 from each field borrows only from an empty one, which is a house with no place for the digit.
            if ((((less0 & ~cells0) | (less1 & ~cells1) | (less2 & ~cells2) | (less3 & ~cells3)) & FIELD_TOPS) != 0) {
                return -1;
            }
            long alone0 = cells0 & emptyFields(cells0 & less0) & state[OPEN];
            long alone1 = cells1 & emptyFields(cells1 & less1) & state[OPEN + 1];
            long alone2 = cells2 & emptyFields(cells2 & less2) & state[OPEN + 2];
            long alone3 = cells3 & emptyFields(cells3 & less3) & state[OPEN + 3];
            if ((alone0 | alone1 | alone2 | alone3) != 0) {
                int bit = alone0 != 0
                        ? Long.numberOfTrailingZeros(alone0)
                        : alone1 != 0
                                ? 64 + Long.numberOfTrailingZeros(alone1)
                                : alone2 != 0
                                        ? 128 + Long.numberOfTrailingZeros(alone2)
                                        : 192 + Long.numberOfTrailingZeros(alone3);
                place(state, plane, spotOfBit[bit]);
                placed++;
            }
        }
        return placed;
    }

    /** Returns all nine bits of each field that is zero. */
    private static long emptyFields(long word) {
        long tops = ~(((word & BELOW_TOPS) + BELOW_TOPS) | word) & FIELD_TOPS;
        return (tops << 1) - (tops >>> 8);
    }

    private int placeInExtraHouses(long[] state) {
        int placed = 0;
        for (int plane = 0; plane < planesEnd; plane += WORDS) {
            for (int house = 0; house < extraHouses.length; house += 2) {
                long cells0 = state[plane] & extraHouses[house];
                long cells1 = state[plane + 1] & extraHouses[house + 1];
                int count = Long.bitCount(cells0) + Long.bitCount(cells1);
                if (count == 0) {
                    return -1;
                }
                if (count == 1 && ((cells0 & state[OPEN]) | (cells1 & state[OPEN + 1])) != 0) {
                    int spot =
                            cells0 != 0 ? Long.numberOfTrailingZeros(cells0) : 64 + Long.numberOfTrailingZeros(cells1);
                    place(state, plane, spot);
                    placed++;
                }
            }
        }
        return placed;
    }
}
