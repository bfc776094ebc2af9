package sudoku.engine.constraint;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;

/**
 * Cells whose digits, some added and some subtracted, make a total. They are parted into groups of mutual peers, since
 * digits that differ have tighter bounds and few combinations.
 */
public final class Sum implements Constraint {
    /** Where the plain bounds leave more room than this, those of the groups seldom rule anything out. */
    private static final int WIDE_ROOM = 7;

    private final CellSet added;
    private final CellSet subtracted;
    private final int total;
    private final int[] cells;
    private final int[] signs;
    private final boolean[][] differ;
    private final BoardContext context;
    private final Combinations combinations;
    private final int[] open;
    private int held;
    private SumGroup @Nullable [] parted;

    public Sum(CellSet added, CellSet subtracted, int total, BoardContext context) {
        this.added = added;
        this.subtracted = subtracted;
        this.total = total;
        this.context = context;
        combinations = context.combinations();
        cells = added.or(subtracted).toArray();
        signs = new int[cells.length];
        differ = new boolean[cells.length][];
        for (int i = 0; i < cells.length; i++) {
            signs[i] = added.contains(cells[i]) ? 1 : -1;
            differ[i] = new boolean[cells.length];
            CellSet peers = context.peers().apply(cells[i]);
            for (int j = 0; j < cells.length; j++) {
                differ[i][j] = peers.contains(cells[j]);
            }
        }
        open = new int[cells.length];
    }

    /** Parts the cells when first asked, since most of the generator's sums are never narrowed with many cells open. */
    private SumGroup[] groups() {
        if (parted == null) {
            List<SumGroup> all = SumGroup.parting(added, 1, context);
            all.addAll(SumGroup.parting(subtracted, -1, context));
            parted = all.toArray(SumGroup[]::new);
        }
        return parted;
    }

    public CellSet added() {
        return added;
    }

    public CellSet subtracted() {
        return subtracted;
    }

    public int total() {
        return total;
    }

    @Override
    public int[] cells() {
        return cells;
    }

    /** Tells whether the cells are all added and all differ, as those of a cage do. */
    public boolean isOfDifferentDigits() {
        return subtracted.isEmpty() && context.allDiffer(added);
    }

    @Override
    public Optional<DigitSets> asSets() {
        return DigitSets.suit(cells.length, context.size()) && isOfDifferentDigits()
                ? Optional.of(DigitSets.of(combinations.of(cells.length, total)))
                : Optional.empty();
    }

    @Override
    public int exactUpTo() {
        return 3;
    }

    @Override
    public int digitsHeld() {
        return held;
    }

    @Override
    public boolean narrow(int[] candidates) {
        return narrowTo(total, candidates);
    }

    /** Returns the least or the most that the added cells can make, knowing which of them differ. */
    int bound(int[] candidates, ToIntFunction<SumGroup> ofOpenCells) {
        int bound = 0;
        for (int cell : cells) {
            bound += Digits.count(candidates[cell]) == 1 ? Digits.lowest(candidates[cell]) : 0;
        }
        for (SumGroup group : groups()) {
            group.measure(candidates);
            bound += ofOpenCells.applyAsInt(group);
        }
        return bound;
    }

    /** Narrows as if the total were another. */
    boolean narrowTo(int total, int[] candidates) {
        int count = 0;
        int rest = total;
        int rise = total;
        int fall = -total;
        int union = 0;
        // Without branches, which could not be predicted: isOpen and isSubtracted are all ones or all zeros.
        for (int i = 0; i < cells.length; i++) {
            int digits = candidates[cells[i]];
            int low = Digits.lowest(digits);
            int high = Digits.highest(digits);
            int isOpen = (low - high) >> 31;
            int isSubtracted = signs[i] >> 31;
            open[count] = i;
            count -= isOpen;
            union |= digits & isOpen;
            rest -= (signs[i] * low) & ~isOpen;
            rise -= (low & ~isSubtracted) - (high & isSubtracted);
            fall += (high & ~isSubtracted) - (low & isSubtracted);
        }
        held = 0;
        return switch (count) {
            case 0 -> rest == 0;
            case 1 -> (candidates[cells[open[0]]] &= digitOrNone(signs[open[0]] * rest)) != 0;
            case 2 -> narrowTwo(candidates, rest, open[0], open[1]);
            case 3 -> narrowThree(candidates, rest, open[0], open[1], open[2]);
            default ->
                (groups().length == 1 && signs[0] > 0)
                        ? keep(candidates, count, inCombinations(count, rest, union), rise, fall)
                        : (Math.min(rise, fall) > WIDE_ROOM || narrowByGroups(candidates, rest));
        };
    }

    private int inCombinations(int count, int rest, int union) {
        int possible = 0;
        int inEvery = union;
        for (int digits : combinations.of(count, rest)) {
            int fits = ((digits & ~union) - 1) >> 31;
            possible |= digits & fits;
            inEvery &= digits | ~fits;
        }
        held = inEvery;
        return possible;
    }

    private boolean keep(int[] candidates, int count, int possible, int rise, int fall) {
        for (int i = 0; i < count; i++) {
            if ((candidates[cells[open[i]]] = SumGroup.within(candidates[cells[open[i]]], rise, fall) & possible)
                    == 0) {
                return false;
            }
        }
        return true;
    }

    private boolean narrowTwo(int[] candidates, int rest, int first, int second) {
        int seconds = partners(candidates[cells[first]], first, second, rest) & candidates[cells[second]];
        int firsts = partners(seconds, second, first, rest);
        candidates[cells[first]] = firsts;
        candidates[cells[second]] = seconds;
        held = differ[first][second] && Digits.count(firsts | seconds) == 2 ? firsts | seconds : 0;
        return seconds != 0;
    }

    private boolean narrowThree(int[] candidates, int rest, int first, int second, int third) {
        int firsts = 0;
        int seconds = 0;
        int thirds = 0;
        int inEvery = -1;
        for (int left = candidates[cells[first]]; left != 0; left &= left - 1) {
            int one = Integer.lowestOneBit(left);
            int forTwo = rest - signs[first] * Digits.lowest(one);
            int forSecond = candidates[cells[second]] & ~(differ[first][second] ? one : 0);
            int forThird = candidates[cells[third]]
                    & ~(differ[first][third] ? one : 0)
                    & partners(forSecond, second, third, forTwo);
            if (forThird != 0) {
                forSecond = partners(forThird, third, second, forTwo);
                firsts |= one;
                seconds |= forSecond;
                thirds |= forThird;
                inEvery &= one
                        | (differ[second][third] && Digits.count(forSecond | forThird) == 2 ? forSecond | forThird : 0);
            }
        }
        candidates[cells[first]] = firsts;
        candidates[cells[second]] = seconds;
        candidates[cells[third]] = thirds;
        held = inEvery;
        return firsts != 0;
    }

    /** Returns the digits with which one cell completes a total, for any of these in another. */
    private int partners(int digits, int from, int to, int ofBoth) {
        int target = signs[to] * ofBoth;
        if (signs[from] != signs[to]) {
            // A difference: each digit moves up by as much.
            boolean impossible = Math.abs(target) >= Integer.SIZE || (target == 0 && differ[from][to]);
            return impossible ? 0 : target >= 0 ? digits << target : digits >>> -target;
        }
        if (target < 2 || target >= Long.SIZE) {
            return 0;
        }
        // A sum: reversing the bits takes each digit from the same number.
        int mirrored = (int) ((long) Integer.reverse(digits) << Integer.SIZE >>> (Long.SIZE + 1 - target));
        return differ[from][to] && target % 2 == 0 ? mirrored & ~Digits.of(target / 2) : mirrored;
    }

    private boolean narrowByGroups(int[] candidates, int rest) {
        int roomAbove = rest;
        int roomBelow = -rest;
        for (SumGroup group : groups()) {
            if (!group.measure(candidates)) {
                return false;
            }
            roomAbove -= group.least();
            roomBelow += group.most();
        }
        if (roomAbove < 0 || roomBelow < 0) {
            return false;
        }
        for (SumGroup group : groups()) {
            if (!group.narrow(candidates, roomAbove, roomBelow)) {
                return false;
            }
            held |= group.digitsHeld();
        }
        return true;
    }

    private static int digitOrNone(int digit) {
        return Digits.between(digit, digit);
    }
}
