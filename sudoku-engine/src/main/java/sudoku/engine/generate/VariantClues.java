package sudoku.engine.generate;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.Clues;
import sudoku.engine.generate.Filler.Filled;
import sudoku.engine.puzzle.BrokenClue;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.text.BadInputException;

/** Asks a variant for the clues of a full board, and takes its word for nothing. */
final class VariantClues {
    private VariantClues() {}

    /** Returns the board with its clues, or throws a {@link BadInputException} that names the variant's fault. */
    static Filled addTo(Filled filled, Variant variant, Random random) {
        Geometry plain = filled.geometry();
        Layout layout = variant.withClues(plain.layout(), cell -> digitAt(filled, cell), random);
        if (layout.equals(plain.layout())) {
            return filled;
        }
        if (!layout.withoutClues().equals(plain.withoutClues().layout())
                || !layout.clues().containsAll(plain.layout().clues())) {
            throw new BadInputException(Generator.TEXT.message("clues.changed", variant.id()));
        }
        Geometry geometry = plain.withCluesOf(layout);
        Optional<Clue> untrue = firstFalse(geometry, filled.solution());
        if (untrue.isPresent()) {
            List<String> digits = untrue.get().cells().stream()
                    .map(cell -> cell.name() + "=" + digitAt(filled, cell))
                    .toList();
            throw new BadInputException(Generator.TEXT.message(
                    "clues.false", variant.id(), Clues.nameOf(untrue.get()), digits, digits.size()));
        }
        return new Filled(geometry, filled.solution());
    }

    private static Optional<Clue> firstFalse(Geometry geometry, Grid solution) {
        for (Clue clue : geometry.layout().clues()) {
            if (clue.digitsDiffer() && repeatsADigit(geometry.shape().indicesOf(clue.cells()), solution)) {
                return Optional.of(clue);
            }
        }
        List<BrokenClue> broken = BrokenClue.all(geometry, solution);
        return broken.isEmpty() ? Optional.empty() : Optional.of(broken.get(0).clue());
    }

    private static boolean repeatsADigit(int[] cells, Grid solution) {
        int digits = 0;
        for (int cell : cells) {
            digits |= Digits.of(solution.get(cell));
        }
        return Digits.count(digits) < cells.length;
    }

    private static int digitAt(Filled filled, Cell cell) {
        int index = filled.geometry().shape().indexOf(cell);
        if (index == BoardShape.NO_CELL) {
            throw new IllegalArgumentException("Cell " + cell + " is off the board");
        }
        return filled.solution().get(index);
    }
}
