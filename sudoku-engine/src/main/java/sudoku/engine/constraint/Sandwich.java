package sudoku.engine.constraint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.Digits;

/** A whole house in order, in which the digits between the lowest and the highest have a sum. */
public final class Sandwich implements Constraint {
    private final int[] cells;
    private final int sum;
    private final Combinations combinations;
    private final int crusts;
    private final int[] supported;
    private int cases;
    private @Nullable List<Way> listed;

    /** Places in the line for the two crusts, and the digits between them. */
    public record Way(int left, int right, int filling) {}

    public Sandwich(int[] cells, int sum, Combinations combinations) {
        this.cells = cells;
        this.sum = sum;
        this.combinations = combinations;
        this.crusts = Digits.of(1) | Digits.of(cells.length);
        this.supported = new int[cells.length];
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public int exactUpTo() {
        return 0;
    }

    /** Each pair of places for the crusts is a case for each set of digits that could lie between. */
    @Override
    public int cases(int[] candidates) {
        narrow(candidates.clone());
        return cases;
    }

    @Override
    public boolean narrow(int[] candidates) {
        cases = 0;
        Arrays.fill(supported, 0);
        for (int left = 0; left < cells.length; left++) {
            for (int right = left + 1; right < cells.length && (candidates[cells[left]] & crusts) != 0; right++) {
                int atLeft = candidates[cells[left]] & swapped(candidates[cells[right]]);
                if (atLeft != 0 && supportFillings(candidates, left, right)) {
                    supported[left] |= atLeft;
                    supported[right] |= swapped(atLeft);
                }
            }
        }
        for (int i = 0; i < cells.length; i++) {
            candidates[cells[i]] &= supported[i];
        }
        return candidates[cells[0]] != 0;
    }

    /** Returns the ways that some candidates leave. */
    public List<Way> ways(int[] candidates) {
        List<Way> ways = new ArrayList<>();
        listed = ways;
        narrow(candidates.clone());
        listed = null;
        return ways;
    }

    /** Returns the highest digit for the lowest and the lowest for the highest, and drops all others. */
    private int swapped(int digits) {
        return ((digits & 1) << (cells.length - 1)) | (digits >>> (cells.length - 1));
    }

    private boolean supportFillings(int[] candidates, int left, int right) {
        int inside = 0;
        int outside = 0;
        boolean found = false;
        for (int filling : combinations.of(right - left - 1, sum)) {
            int rest = Digits.all(cells.length) & ~crusts & ~filling;
            if ((filling & crusts) == 0
                    && Combinations.couldFill(filling, candidates, cells, left + 1, right)
                    && eachOutsideTakes(rest, candidates, left, right)) {
                inside |= filling;
                outside |= rest;
                found = true;
                cases++;
                if (listed != null) {
                    listed.add(new Way(left, right, filling));
                }
            }
        }
        for (int i = 0; i < cells.length; i++) {
            supported[i] |= i < left || i > right ? outside : i > left && i < right ? inside : 0;
        }
        return found;
    }

    private boolean eachOutsideTakes(int digits, int[] candidates, int left, int right) {
        for (int i = 0; i < cells.length; i++) {
            if ((i < left || i > right) && (candidates[cells[i]] & digits) == 0) {
                return false;
            }
        }
        return true;
    }
}
