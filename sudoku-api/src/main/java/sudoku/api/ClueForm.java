package sudoku.api;

import java.util.stream.IntStream;

/** What a kind of clue must be like to fit a board: how its cells lie, and which numbers it may have. */
record ClueForm(CellPattern pattern, boolean digitsDiffer, int leastNumbers, int mostNumbers, Range range) {
    /** Gives the numbers, rising, that a clue of so many cells may have on a board of so many digits. */
    interface Range {
        IntStream of(int count, int size);
    }

    static ClueForm on(CellPattern pattern) {
        return new ClueForm(pattern, false, 0, 0, (count, size) -> IntStream.empty());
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

    static IntStream anySum(int count, int size) {
        return IntStream.rangeClosed(count, count * size);
    }

    static IntStream sumOfDifferentDigits(int count, int size) {
        return IntStream.rangeClosed(sumUpTo(count), sumUpTo(size) - sumUpTo(size - count));
    }

    /** Neither the filling nor what it leaves out can add up to 1, since the 1 is a crust. */
    static IntStream sandwichSum(int count, int size) {
        int most = sumUpTo(size - 1) - 1;
        return IntStream.rangeClosed(0, most).filter(sum -> sum != 1 && sum != most - 1);
    }

    static IntStream difference(int count, int size) {
        return IntStream.range(1, size);
    }

    static IntStream digit(int count, int size) {
        return IntStream.rangeClosed(1, size);
    }

    static IntStream aboveOne(int count, int size) {
        return IntStream.rangeClosed(2, size);
    }

    /** The first digit is 1 alone, or one of 2 that sum to 3 or more, and so on. */
    static IntStream xSum(int count, int size) {
        return IntStream.rangeClosed(1, sumUpTo(size)).filter(sum -> sum != 2 && sum != 4);
    }

    /** No shaft on a board of 25x25 adds up to more than four figures. */
    static IntStream figuresOfAPill(int count, int size) {
        return IntStream.rangeClosed(1, Math.min(4, count - 1));
    }

    private static int sumUpTo(int digit) {
        return digit * (digit + 1) / 2;
    }
}
