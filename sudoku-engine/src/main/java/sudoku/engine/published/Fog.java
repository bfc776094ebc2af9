package sudoku.engine.published;

import java.util.List;
import java.util.Optional;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/**
 * Fog, which hides givens and drawings until right digits light them.
 *
 * @param lit the cells that are clear from the start
 * @param triggers absent for the usual fog, in which each right digit lights the cells round it; if they are present,
 *     only they light anything
 */
public record Fog(CellSet lit, Optional<List<Trigger>> triggers) {
    /** Some cells that light others once they are all right. */
    public record Trigger(CellSet cells, CellSet lights) {}

    /** Returns fog that nothing lifts. */
    static Fog fixed(CellSet lit) {
        return new Fog(lit, Optional.of(List.of()));
    }

    /** Returns the cells that are clear while some digits are on the board. With no solution, any digit is right. */
    CellSet litBy(Grid digits, Puzzle puzzle, Optional<StoredSolution> solution) {
        CellSet givens = puzzle.givens().filledCells();
        CellSet right = CellSet.where(
                digits.cellCount(),
                cell -> !digits.isEmpty(cell)
                        && (givens.contains(cell)
                                ? digits.get(cell) == puzzle.givens().get(cell)
                                : solution.isEmpty() || solution.get().accepts(cell, digits.get(cell))));
        CellSet clear = lit.or(right.and(givens));
        if (triggers.isEmpty()) {
            return right.minus(givens).stream()
                    .mapToObj(puzzle.geometry().shape()::around)
                    .reduce(clear, CellSet::or);
        }
        // A given that comes to light cannot be typed any more, and may be all that another trigger waits for.
        for (int before = -1; before < clear.size(); ) {
            before = clear.size();
            CellSet known = right.or(clear.and(givens));
            clear = triggers.get().stream()
                    .filter(trigger -> known.containsAll(trigger.cells()))
                    .map(Trigger::lights)
                    .reduce(clear, CellSet::or);
        }
        return clear;
    }
}
