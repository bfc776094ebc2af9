package sudoku.engine.sums;

import java.util.ArrayList;
import java.util.List;
import sudoku.engine.board.Digits;

/**
 * The sets of different digits that could still make a cage's sum.
 *
 * @param count how many there are, which on 25 digits may be tens of thousands
 * @param first the first few as masks of {@link Digits}, those with the lowest digits first
 */
public record CageSums(int count, List<Integer> first) {
    /**
     * Finds the ways to finish a cage. Each holds the digits that are already in it.
     *
     * @param entries the digit in each of its cells, or 0
     * @param most how many to list
     */
    public static CageSums of(int size, int sum, int[] entries, int most) {
        int entered = 0;
        int empty = 0;
        for (int digit : entries) {
            empty += digit == 0 ? 1 : 0;
            entered |= digit == 0 ? 0 : Digits.of(digit);
        }
        int rest = sum - Digits.sum(entered);
        if (Digits.count(entered) + empty < entries.length || rest < 0 || rest > size * empty) {
            return new CageSums(0, List.of());
        }
        Ways ways = new Ways(size, entered, empty, rest);
        List<Integer> first = new ArrayList<>();
        ways.list(1, empty, rest, entered, first, most);
        return new CageSums(ways.from(1, empty, rest), List.copyOf(first));
    }

    /** Counts before it lists, so that the listing never follows a branch that ends in nothing. */
    private static final class Ways {
        private final int size;
        private final int taken;
        private final int[][][] counts;

        Ways(int size, int taken, int cells, int sum) {
            this.size = size;
            this.taken = taken;
            counts = new int[size + 2][cells + 1][sum + 1];
            counts[size + 1][0][0] = 1;
            for (int digit = size; digit >= 1; digit--) {
                for (int count = 0; count <= cells; count++) {
                    for (int total = 0; total <= sum; total++) {
                        counts[digit][count][total] = from(digit + 1, count, total) + using(digit, count, total);
                    }
                }
            }
        }

        /** Returns in how many ways so many digits, none of them below {@code lowest}, make a sum. */
        int from(int lowest, int count, int sum) {
            return counts[lowest][count][sum];
        }

        void list(int lowest, int count, int sum, int chosen, List<Integer> found, int most) {
            if (count == 0 && sum == 0 && found.size() < most) {
                found.add(chosen);
            }
            for (int digit = lowest; digit <= size && found.size() < most; digit++) {
                if (using(digit, count, sum) > 0) {
                    list(digit + 1, count - 1, sum - digit, chosen | Digits.of(digit), found, most);
                }
            }
        }

        private int using(int lowest, int count, int sum) {
            return count == 0 || lowest > sum || Digits.contains(taken, lowest)
                    ? 0
                    : from(lowest + 1, count - 1, sum - lowest);
        }
    }
}
