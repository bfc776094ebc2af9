package sudoku.engine.generate;

import java.util.Arrays;
import java.util.Random;

/** Shuffling that is spelled out here, so that no change to the JDK can alter what a seed gives. */
final class Shuffle {
    private Shuffle() {}

    /** Shuffles the values in place, and returns them. */
    static int[] of(int[] values, Random random) {
        for (int i = values.length - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
        return values;
    }

    /** Returns the numbers from 0 up to but not including the count, in random order. */
    static int[] upTo(int count, Random random) {
        int[] values = new int[count];
        Arrays.setAll(values, i -> i);
        return of(values, random);
    }
}
