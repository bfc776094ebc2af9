package sudoku.engine.puzzle;

import java.util.ArrayList;
import java.util.List;

/** Sets of digits as {@code int} masks, in which digit 1 is the lowest bit. */
public final class Digits {
    private Digits() {}

    public static int of(int digit) {
        return 1 << (digit - 1);
    }

    public static int all(int size) {
        return (1 << size) - 1;
    }

    public static boolean contains(int digits, int digit) {
        return (digits & of(digit)) != 0;
    }

    public static int count(int digits) {
        return Integer.bitCount(digits);
    }

    public static int lowest(int digits) {
        return Integer.numberOfTrailingZeros(digits) + 1;
    }

    public static List<Integer> toList(int digits) {
        List<Integer> list = new ArrayList<>();
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            list.add(lowest(rest));
        }
        return list;
    }
}
