package sudoku.api;

import java.util.List;
import java.util.stream.IntStream;

/** What a kind of clue must be like to fit a board: how its cells lie, and which numbers it may have. */
record ClueForm(CellPattern pattern, boolean digitsDiffer, int leastNumbers, int mostNumbers, Range range) {
    /** Gives the numbers that a clue of so many cells may have on a board of so many digits. */
    interface Range {
        Numbers of(int count, int size);
    }

    /** The numbers from one to another, both included, but for some gaps between them. */
    record Numbers(int least, int most, List<Integer> gaps) {
        Numbers(int least, int most) {
            this(least, most, List.of());
        }

        List<Integer> rising() {
            return IntStream.rangeClosed(least, most)
                    .boxed()
                    .filter(number -> !gaps.contains(number))
                    .toList();
        }
    }

    static ClueForm on(CellPattern pattern) {
        return new ClueForm(pattern, false, 0, 0, (count, size) -> new Numbers(1, 0));
    }

    ClueForm differing() {
        return new ClueForm(pattern, true, leastNumbers, mostNumbers, range);
    }

    ClueForm numbered(Range allowed) {
        return numbered(1, 1, allowed);
    }

    ClueForm numbered(int least, int most, Range allowed) {
        return new ClueForm(pattern, digitsDiffer, least, most, allowed);
    }

    static Numbers anySum(int count, int size) {
        return new Numbers(count, count * size);
    }

    static Numbers sumOfDifferentDigits(int count, int size) {
        return new Numbers(sumUpTo(count), sumUpTo(size) - sumUpTo(size - count));
    }

    /** Neither the filling nor what it leaves out can add up to 1, since the 1 is a crust. */
    static Numbers sandwichSum(int count, int size) {
        int most = sumUpTo(size - 1) - 1;
        return new Numbers(0, most, List.of(1, most - 1));
    }

    static Numbers difference(int count, int size) {
        return new Numbers(1, size - 1);
    }

    static Numbers digit(int count, int size) {
        return new Numbers(1, size);
    }

    static Numbers aboveOne(int count, int size) {
        return new Numbers(2, size);
    }

    /** The first digit is 1 alone, or one of 2 that sum to 3 or more, and so on. */
    static Numbers xSum(int count, int size) {
        return new Numbers(1, sumUpTo(size), List.of(2, 4));
    }

    /** No shaft on a board of 25x25 adds up to more than four figures. */
    static Numbers figuresOfAPill(int count, int size) {
        return new Numbers(1, Math.min(4, count - 1));
    }

    private static int sumUpTo(int digit) {
        return digit * (digit + 1) / 2;
    }
}
