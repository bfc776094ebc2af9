package sudoku.engine.text;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A digit of the board as an argument of a {@link Message}, told from a count or a sum so that a symbol can stand for it. */
public record Digit(int value) {
    private static final int SHORTEST_RUN = 4;

    /** Returns the digits of a mask, in which 1 is the lowest bit. */
    public static List<Digit> allIn(int mask) {
        return IntStream.range(0, Integer.SIZE)
                .filter(bit -> (mask >>> bit & 1) != 0)
                .mapToObj(bit -> new Digit(bit + 1))
                .toList();
    }

    /** Returns the digits of a mask as alternatives: "2, 4 or 8". */
    public static Message anyIn(int mask) {
        return Message.anyOf(allIn(mask));
    }

    /** Returns the same, but "1 to 6" for a long run. In Spanish and Portuguese that can only follow "is" or "can be". */
    public static Message rangeOf(int mask) {
        List<Digit> digits = allIn(mask);
        int count = digits.size();
        return count >= SHORTEST_RUN && digits.get(count - 1).value - digits.get(0).value == count - 1
                ? Bundle.beside(Digit.class).message("digits.run", digits.get(0), digits.get(count - 1))
                : Message.anyOf(digits);
    }

    /** Returns masks of digits as sums to choose from: "1+8, 2+7 or 3+6". */
    public static Message anySum(int[] sets) {
        return Message.anyOf(IntStream.of(sets)
                .mapToObj(Digit::allIn)
                .map(digits -> digits.stream().mapToInt(Digit::value).toArray())
                .sorted(Arrays::compare)
                .map(digits -> IntStream.of(digits).mapToObj(String::valueOf).collect(Collectors.joining("+")))
                .toList());
    }

    @Override
    public String toString() {
        return Integer.toString(value);
    }
}
