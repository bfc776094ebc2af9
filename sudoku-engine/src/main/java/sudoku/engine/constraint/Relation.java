package sudoku.engine.constraint;

import sudoku.engine.board.Digits;

/** Two cells whose digits must go together. */
public final class Relation implements Constraint {
    /** Candidates are looked up so many at a time, which keeps the tables small on any board. */
    private static final int CHUNK = 5;

    private static final int CHUNK_VALUES = 1 << CHUNK;

    private final int first;
    private final int second;
    private final int[] partnersOfFirst;
    private final int[] partnersOfSecond;

    /** Tells whether two digits go together, in this order. */
    public interface Test {
        boolean allows(int first, int second);
    }

    Relation(int first, int second, int size, Test test) {
        this(first, second, tableOf(size, test), tableOf(size, (one, other) -> test.allows(other, one)));
    }

    private Relation(int first, int second, int[] partnersOfFirst, int[] partnersOfSecond) {
        this.first = first;
        this.second = second;
        this.partnersOfFirst = partnersOfFirst;
        this.partnersOfSecond = partnersOfSecond;
    }

    /** Returns the same relation between two other cells, without working out its tables again. */
    Relation between(int one, int other) {
        return new Relation(one, other, partnersOfFirst, partnersOfSecond);
    }

    /** Tells whether any of some digits for the first cell goes with any of some for the second. */
    public boolean fits(int firstDigits, int secondDigits) {
        return (partnersOf(firstDigits, partnersOfFirst) & secondDigits) != 0;
    }

    @Override
    public int[] cells() {
        return new int[] {first, second};
    }

    @Override
    public boolean narrow(int[] candidates) {
        candidates[second] &= partnersOf(candidates[first], partnersOfFirst);
        candidates[first] &= partnersOf(candidates[second], partnersOfSecond);
        return candidates[first] != 0;
    }

    private static int partnersOf(int digits, int[] table) {
        int partners = 0;
        for (int start = 0, rest = digits; start < table.length; start += CHUNK_VALUES, rest >>>= CHUNK) {
            partners |= table[start + (rest & (CHUNK_VALUES - 1))];
        }
        return partners;
    }

    private static int[] tableOf(int size, Test test) {
        int[] table = new int[(size + CHUNK - 1) / CHUNK * CHUNK_VALUES];
        for (int digit = 1; digit <= size; digit++) {
            int partners = 0;
            for (int other = 1; other <= size; other++) {
                partners |= test.allows(digit, other) ? Digits.of(other) : 0;
            }
            int start = (digit - 1) / CHUNK * CHUNK_VALUES;
            int bit = 1 << ((digit - 1) % CHUNK);
            for (int lower = 0; lower < bit; lower++) {
                table[start + bit + lower] = table[start + lower] | partners;
            }
        }
        return table;
    }
}
