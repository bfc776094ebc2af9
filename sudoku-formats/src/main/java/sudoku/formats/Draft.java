package sudoku.formats;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.scan.Marks;

/**
 * A faulty puzzle, as far as it could be read.
 *
 * @param regions for each cell a region from 0 to {@code size - 1}; a region may have any number of cells
 */
public record Draft(int size, Grid givens, List<Integer> regions) {
    /** Returns nothing for a puzzle with extra rules: a draft cannot hold them, so mending it would lose them. */
    static Optional<Draft> of(RawPuzzle raw) {
        String givens = raw.givens();
        int size = (int) Math.round(Math.sqrt(givens.length()));
        if ((raw.size() == 0 && size != Marks.LARGEST) || size > Marks.LARGEST || raw.hasRules()) {
            return Optional.empty();
        }
        int[] digits = new int[size * size];
        for (int cell = 0; cell < Math.min(digits.length, givens.length()); cell++) {
            int digit = givens.charAt(cell) - '0';
            digits[cell] = digit >= 1 && digit <= size ? digit : 0;
        }
        return Optional.of(
                new Draft(size, Grid.of(digits), regions(size, raw.regions().orElse(""))));
    }

    private static List<Integer> regions(int size, String labels) {
        IntStream cells = IntStream.range(0, size * size);
        if (labels.isEmpty()) {
            Optional<Geometry> boxes = Geometry.boxes(size);
            return cells.mapToObj(
                            cell -> boxes.map(board -> board.regionOf(cell)).orElse(cell / size))
                    .toList();
        }
        List<Integer> seen = labels.chars().distinct().boxed().toList();
        return cells.map(cell -> labels.charAt(Math.min(cell, labels.length() - 1)))
                .mapToObj(label -> Math.min(seen.indexOf(label), size - 1))
                .toList();
    }
}
