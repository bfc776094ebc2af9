package sudoku.engine.solve;

import java.util.Arrays;

/**
 * The houses and constraints that are waiting to be looked at, and the cells that wake them. They are bits in longs, so
 * that a cell wakes all of its own at once.
 */
final class Agenda {
    private final int itemCount;
    private final int words;
    private final long[] waiting;
    private final long[] wokenByChange;
    private final long[] wokenBySettling;

    Agenda(int cellCount, int itemCount) {
        this.itemCount = itemCount;
        words = itemCount / Long.SIZE + 1;
        waiting = new long[words];
        wokenByChange = new long[cellCount * words];
        wokenBySettling = new long[cellCount * words];
    }

    /** Lets an item be woken whenever one of its cells changes or, if so asked, only when one is settled. */
    void add(int item, int[] cells, boolean onlyWhenSettled) {
        for (int cell : cells) {
            (onlyWhenSettled ? wokenBySettling : wokenByChange)[cell * words + item / Long.SIZE] |= 1L << item;
        }
    }

    void wakeAll() {
        Arrays.fill(waiting, -1);
        waiting[words - 1] = (1L << itemCount) - 1;
    }

    void changed(int cell) {
        wake(wokenByChange, cell);
    }

    void settled(int cell) {
        wake(wokenBySettling, cell);
    }

    /** Takes the next waiting item after another, going round to the first, or returns -1 if none is waiting. */
    int takeAfter(int item) {
        int next = firstFrom(item + 1);
        next = next < 0 ? firstFrom(0) : next;
        if (next >= 0) {
            drop(next);
        }
        return next;
    }

    void drop(int item) {
        waiting[item >> 6] &= ~(1L << item);
    }

    void clear() {
        Arrays.fill(waiting, 0);
    }

    private void wake(long[] woken, int cell) {
        waiting[0] |= woken[cell * words];
        for (int word = 1; word < words; word++) {
            waiting[word] |= woken[cell * words + word];
        }
    }

    private int firstFrom(int item) {
        long wanted = -1L << item;
        for (int word = item >> 6; word < words; word++, wanted = -1) {
            if ((waiting[word] & wanted) != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(waiting[word] & wanted);
            }
        }
        return -1;
    }
}
