package sudoku.engine.constraint;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.Digits;

/** The sets of different digits with a count and a sum, each listed when it is first asked for. Threads may share it. */
public final class Combinations {
    private static final int[] NONE = {};

    private final int size;
    private final AtomicReferenceArray<int @Nullable []> known;

    public Combinations(int size) {
        this.size = size;
        this.known = new AtomicReferenceArray<>((size + 1) * (Digits.sum(Digits.all(size)) + 1));
    }

    int size() {
        return size;
    }

    /** The array is shared. */
    public int[] of(int count, int sum) {
        int index = sum * (size + 1) + count;
        if (count > size || sum < 0 || index >= known.length()) {
            return NONE;
        }
        int[] sets = known.get(index);
        if (sets == null) {
            sets = listed(count, sum);
            known.set(index, sets);
        }
        return sets;
    }

    private int[] listed(int count, int sum) {
        IntStream.Builder found = IntStream.builder();
        list(size, count, sum, 0, found);
        return found.build().toArray();
    }

    /** Tells whether each of some cells could take a digit of a set, and each digit of the set a cell. */
    public static boolean couldFill(int digits, int[] candidates, int[] cells, int from, int to) {
        int reached = 0;
        for (int i = from; i < to; i++) {
            int shared = candidates[cells[i]] & digits;
            if (shared == 0) {
                return false;
            }
            reached |= shared;
        }
        return reached == digits;
    }

    private static void list(int highest, int count, int sum, int chosen, IntStream.Builder found) {
        if (count == 0 && sum == 0) {
            found.add(chosen);
        }
        for (int digit = Math.min(highest, sum); count > 0 && digit >= count && digit * count >= sum; digit--) {
            list(digit - 1, count - 1, sum - digit, chosen | Digits.of(digit), found);
        }
    }
}
