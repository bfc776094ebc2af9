package sudoku.engine.constraint;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;

/** Groups of cells that have one sum, which some further cells may spell as a decimal number. Each sum is a case. */
public final class SameTotal implements Constraint {
    private final int[] figures;
    private final Sum[] groups;
    private final int[] cells;
    private final int[] tried;
    private final int[] kept;
    private final int size;
    private int held;
    private int totals;

    /** The groups and the figures share no cell. */
    public SameTotal(int[] figures, List<CellSet> groups, BoardContext board) {
        this.figures = figures;
        // The smallest group is the likeliest to rule a sum out.
        this.groups = groups.stream()
                .sorted(Comparator.comparingInt(CellSet::size))
                .map(group -> new Sum(group, CellSet.EMPTY, 0, board))
                .toArray(Sum[]::new);
        cells = IntStream.concat(IntStream.of(figures), groups.stream().flatMapToInt(CellSet::stream))
                .toArray();
        tried = new int[board.shape().cellCount()];
        kept = new int[cells.length];
        size = board.size();
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public int digitsHeld() {
        return held;
    }

    @Override
    public int exactUpTo() {
        return 0;
    }

    @Override
    public int cases(int[] candidates) {
        narrow(candidates.clone(), true);
        return totals;
    }

    @Override
    public boolean narrow(int[] candidates) {
        return narrow(candidates, false);
    }

    private boolean narrow(int[] candidates, boolean counting) {
        int least = 0;
        int most = Integer.MAX_VALUE;
        for (Sum group : groups) {
            least = Math.max(least, group.bound(candidates, SumGroup::least));
            most = Math.min(most, group.bound(candidates, SumGroup::most));
        }
        Arrays.fill(kept, 0);
        held = Digits.all(size);
        totals = 0;
        // Sums near the middle of the range allow the most, and often leave nothing for the others to add.
        for (int step = 0; step <= most - least; step++) {
            int total = (least + most) / 2 + (step % 2 == 0 ? -step / 2 : step / 2 + 1);
            if (spell(candidates, figures.length - 1, total) && (counting || couldAdd(candidates))) {
                tryTotal(candidates, total, figures.length > 0 && Math.min(total - least, most - total) >= size);
            }
        }
        for (int i = 0; i < cells.length; i++) {
            candidates[cells[i]] = kept[i];
        }
        return totals > 0;
    }

    /** Tells whether the sum that has just been spelt could use a candidate that no earlier one did. */
    private boolean couldAdd(int[] candidates) {
        for (int i = 0; i < cells.length; i++) {
            if (((i < figures.length ? tried : candidates)[cells[i]] & ~kept[i]) != 0) {
                return true;
            }
        }
        return held != 0;
    }

    /** A sum is loose if it lies so far inside its bounds that it leaves every digit possible. */
    private void tryTotal(int[] candidates, int total, boolean isLoose) {
        int heldHere = 0;
        for (Sum group : groups) {
            for (int cell : group.cells()) {
                tried[cell] = candidates[cell];
            }
            if (!isLoose && !group.narrowTo(total, tried)) {
                return;
            }
            heldHere |= isLoose ? 0 : group.digitsHeld();
        }
        held &= heldHere;
        totals++;
        for (int i = 0; i < cells.length; i++) {
            kept[i] |= tried[cells[i]];
        }
    }

    private boolean spell(int[] candidates, int place, int number) {
        if (place < 0) {
            return figures.length == 0 || number == 0;
        }
        int figure = number % 10;
        tried[figures[place]] = figure == 0 ? 0 : candidates[figures[place]] & Digits.of(figure);
        return tried[figures[place]] != 0 && spell(candidates, place - 1, number / 10);
    }
}
