package sudoku.engine.logic.patterns;

/** Finds n masks that have only n bits between them: the shape common to naked subsets, hidden subsets and fish. */
final class TightSets {
    /** Receives a set, and returns true to end the search. */
    interface Taker {
        /**
         * Looks at one set.
         *
         * @param chosen a bit for the index of each mask in the set
         * @param union the bits that these masks have
         */
        boolean take(int chosen, int union);
    }

    private TightSets() {}

    /**
     * Offers every set of this many masks, leaving out masks with under two bits, until one is taken.
     *
     * @param spare how many more bits than masks a set may have
     */
    static boolean search(int[] masks, int size, int spare, Taker taker) {
        int usable = 0;
        int open = 0;
        for (int index = 0; index < masks.length; index++) {
            int bits = Integer.bitCount(masks[index]);
            usable |= bits >= 2 && bits <= size + spare ? 1 << index : 0;
            open += bits > 0 ? 1 : 0;
        }
        // A set strikes bits from the masks outside it, so there must be one.
        return open > size && extend(masks, size, size + spare, usable, 0, 0, taker);
    }

    /** Tells whether a mask outside the set has one of the set's bits, and so would lose it. */
    static boolean reachesOthers(int[] masks, int chosen, int union) {
        for (int index = 0; index < masks.length; index++) {
            if ((chosen >> index & 1) == 0 && (masks[index] & union) != 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean extend(int[] masks, int size, int mostBits, int usable, int chosen, int union, Taker taker) {
        int missing = size - Integer.bitCount(chosen);
        if (missing == 0) {
            return taker.take(chosen, union);
        }
        for (int rest = usable; Integer.bitCount(rest) >= missing; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            int wider = union | masks[index];
            if (Integer.bitCount(wider) <= mostBits
                    && extend(masks, size, mostBits, rest & (rest - 1), chosen | 1 << index, wider, taker)) {
                return true;
            }
        }
        return false;
    }
}
