package sudoku.engine.constraint;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import sudoku.engine.board.Digits;

/**
 * Sets of equally many digits, such as those that make a cage's sum, in tables that speak of all the sets at once.
 * Each digit of each set is a <em>slot</em>, and slots are the bits of a long. Threads may share it.
 */
public final class DigitSets {
    /** Beyond these, the tables grow large. Grades depend on them too, since {@link TriedFillings} may then give up. */
    private static final int MOST_DIGITS = 9;

    private static final int MOST_CELLS = 6;

    private static final int MASKS = 1 << MOST_DIGITS;

    /** Only sums and runs ask for tables, so there are few. A buffer lets an array be compared by its contents. */
    private static final Map<IntBuffer, DigitSets> KNOWN = new ConcurrentHashMap<>();

    private final int[] sets;
    private final long[] slotsOfSet;
    private final long[] slotsOfDigits = new long[MASKS];
    private final long[] lacking = new long[MASKS];
    private final long[] taken;

    private DigitSets(int[] sets) {
        this.sets = sets;
        slotsOfSet = new long[sets.length];
        taken = new long[MASKS * (sets.length == 0 ? MOST_CELLS : Digits.count(sets[0]))];
        long slot = 1;
        for (int set = 0; set < sets.length; set++) {
            for (int rest = sets[set]; rest != 0; rest &= rest - 1, slot <<= 1) {
                slotsOfSet[set] |= slot;
                slotsOfDigits[Integer.lowestOneBit(rest)] |= slot;
            }
        }
        for (int digits = 0; digits < MASKS; digits++) {
            slotsOfDigits[digits] = slotsOfDigits[digits & (digits - 1)] | slotsOfDigits[Integer.lowestOneBit(digits)];
            fillTables(digits);
        }
    }

    /** Tells whether so many cells, on a board with so many digits, can have tables. */
    static boolean suit(int cellCount, int size) {
        return cellCount > 0 && cellCount <= MOST_CELLS && size <= MOST_DIGITS;
    }

    static DigitSets of(int[] sets) {
        return KNOWN.computeIfAbsent(IntBuffer.wrap(sets), fresh -> new DigitSets(sets));
    }

    long slotsOf(int digits) {
        return slotsOfDigits[digits];
    }

    /** Returns the slots of the sets that lack any of some digits. */
    long lacking(int digits) {
        return lacking[digits];
    }

    /**
     * Returns the slots that a group of cells, with these candidates between them, keeps from the other cells. Where a
     * set has just enough digits for the group, it takes those. Where a set has too few, it rules out the whole set.
     */
    long takenBy(int cellCount, int digits) {
        return taken[cellCount * MASKS + digits];
    }

    int digitsIn(long slots) {
        int digits = 0;
        for (int place = 0; place < MOST_DIGITS; place++) {
            digits |= (Long.signum(slots & slotsOfDigits[1 << place]) & 1) << place;
        }
        return digits;
    }

    /** Returns the sets that have one of these slots. */
    int[] having(long slots) {
        int[] found = new int[sets.length];
        int count = 0;
        for (int set = 0; set < sets.length; set++) {
            if ((slots & slotsOfSet[set]) != 0) {
                found[count++] = sets[set];
            }
        }
        return Arrays.copyOf(found, count);
    }

    /** Returns the digits that are in every set that has one of these slots. */
    int commonTo(long slots) {
        int common = -1;
        for (int set = 0; set < sets.length; set++) {
            // The shift gives all ones for a set that has none of the slots.
            common &= sets[set] | (int) (((slots & slotsOfSet[set]) - 1) >> 63);
        }
        return common;
    }

    private void fillTables(int digits) {
        for (int set = 0; set < sets.length; set++) {
            lacking[digits] |= (digits & ~sets[set]) == 0 ? 0 : slotsOfSet[set];
            int offered = Digits.count(digits & sets[set]);
            for (int cellCount = offered; cellCount * MASKS < taken.length; cellCount++) {
                taken[cellCount * MASKS + digits] |=
                        slotsOfSet[set] & (cellCount == offered ? slotsOfDigits[digits] : -1);
            }
        }
    }
}
