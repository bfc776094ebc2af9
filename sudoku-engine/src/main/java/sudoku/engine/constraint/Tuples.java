package sudoku.engine.constraint;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.engine.board.Digits;

/** Cells whose digits must be one row of a table. For each cell and digit, the rows that have it there are bits. */
public final class Tuples implements Constraint {
    private final int[] cells;
    private final int size;
    private final BitSet[] rowsWith;
    private final BitSet alive = new BitSet();
    private final BitSet scratch = new BitSet();
    private final int rowCount;
    private int held;

    public Tuples(int[] cells, Predicate<int[]> test, BoardContext context) {
        this.cells = cells;
        size = context.size();
        rowsWith =
                Stream.generate(BitSet::new).limit((long) cells.length * size).toArray(BitSet[]::new);
        int[] digits = new int[cells.length];
        Arrays.fill(digits, 1);
        int row = 0;
        do {
            if (test.test(digits) && peersDiffer(digits, context)) {
                for (int i = 0; i < cells.length; i++) {
                    rowsWith(i, digits[i]).set(row);
                }
                row++;
            }
        } while (countUp(digits, size));
        rowCount = row;
    }

    /** Goes on to the next choice of digits, the last one changing fastest, and returns false if there is none. */
    public static boolean countUp(int[] digits, int size) {
        for (int i = digits.length - 1; i >= 0; i--) {
            if (digits[i]++ < size) {
                return true;
            }
            digits[i] = 1;
        }
        return false;
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public boolean narrow(int[] candidates) {
        alive.set(0, rowCount);
        for (int i = 0; i < cells.length; i++) {
            for (int rest = Digits.all(size) & ~candidates[cells[i]]; rest != 0; rest &= rest - 1) {
                alive.andNot(rowsWith(i, Digits.lowest(rest)));
            }
        }
        held = 0;
        for (int digit = 1; digit <= size; digit++) {
            scratch.clear();
            scratch.or(alive);
            for (int i = 0; i < cells.length; i++) {
                if (alive.intersects(rowsWith(i, digit))) {
                    scratch.andNot(rowsWith(i, digit));
                } else {
                    candidates[cells[i]] &= ~Digits.of(digit);
                }
            }
            held |= scratch.isEmpty() ? Digits.of(digit) : 0;
        }
        return !alive.isEmpty();
    }

    @Override
    public int digitsHeld() {
        return held;
    }

    private BitSet rowsWith(int place, int digit) {
        return rowsWith[place * size + digit - 1];
    }

    private boolean peersDiffer(int[] digits, BoardContext context) {
        for (int i = 0; i < cells.length; i++) {
            for (int j = 0; j < i; j++) {
                if (digits[i] == digits[j] && context.peers().apply(cells[i]).contains(cells[j])) {
                    return false;
                }
            }
        }
        return true;
    }
}
