package sudoku.engine.solve;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.api.Cell;
import sudoku.api.Layout;
import sudoku.engine.puzzle.Grid;

/** A solver too simple to be wrong. It reads the layout itself, and shares nothing with the real one. */
public final class PlainSolver {
    private final int size;
    private final int[][] rivals;
    private final int[] digits;
    private final int limit;
    private final Set<Grid> solutions = new HashSet<>();

    private PlainSolver(Layout layout, Grid givens, int limit) {
        this.size = layout.size();
        this.digits = givens.toArray();
        this.limit = limit;
        this.rivals = new int[digits.length][];
        Set<List<Cell>> pairs = new HashSet<>();
        layout.differingPairs().forEach(pair -> pairs.add(List.of(pair.first(), pair.second())));
        for (int index = 0; index < digits.length; index++) {
            Cell one = Cell.of(index / size, index % size);
            rivals[index] = IntStream.range(0, digits.length)
                    .filter(other -> mustDiffer(layout, pairs, one, Cell.of(other / size, other % size)))
                    .toArray();
        }
    }

    /** Returns the solutions, up to the limit. */
    public static Set<Grid> solutions(Layout layout, Grid givens, int limit) {
        PlainSolver solver = new PlainSolver(layout, givens, limit);
        if (givens.filledCells().stream().allMatch(cell -> solver.fits(cell, givens.get(cell)))) {
            solver.search();
        }
        return solver.solutions;
    }

    private static boolean mustDiffer(Layout layout, Set<List<Cell>> pairs, Cell one, Cell other) {
        return !one.equals(other)
                && (one.row() == other.row()
                        || one.column() == other.column()
                        || layout.regionOf(one) == layout.regionOf(other)
                        || layout.extraHouses().stream()
                                .anyMatch(house -> house.cells().containsAll(List.of(one, other)))
                        || pairs.contains(List.of(one, other))
                        || pairs.contains(List.of(other, one)));
    }

    private boolean fits(int cell, int digit) {
        for (int rival : rivals[cell]) {
            if (digits[rival] == digit) {
                return false;
            }
        }
        return true;
    }

    private List<Integer> choices(int cell) {
        List<Integer> choices = new ArrayList<>();
        for (int digit = 1; digit <= size; digit++) {
            if (fits(cell, digit)) {
                choices.add(digit);
            }
        }
        return choices;
    }

    private void search() {
        int tightest = -1;
        int fewest = size + 1;
        for (int cell = 0; cell < digits.length && fewest > 1; cell++) {
            int count = digits[cell] == 0 ? choices(cell).size() : fewest;
            if (count < fewest) {
                tightest = cell;
                fewest = count;
            }
        }
        if (tightest < 0) {
            solutions.add(Grid.of(digits));
            return;
        }
        for (int digit : choices(tightest)) {
            if (solutions.size() < limit) {
                digits[tightest] = digit;
                search();
                digits[tightest] = 0;
            }
        }
    }
}
