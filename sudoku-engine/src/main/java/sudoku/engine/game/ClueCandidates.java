package sudoku.engine.game;

import java.util.stream.IntStream;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.Clues;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;

/** The digits that are worth noting: those that no peer holds, no hint has struck and no one clue rules out. */
final class ClueCandidates {
    private ClueCandidates() {}

    /** Each condition is asked once and by itself, since what follows from several together is the player's to find. */
    static int[] of(Geometry geometry, Position position) {
        int[] unopposed = unopposed(geometry, position);
        int[] noted = unopposed.clone();
        int[] scratch = new int[noted.length];
        Grid digits = position.digits();
        for (Constraint constraint : Clues.constraintsOf(geometry.layout().clues(), geometry.context())) {
            for (int cell : constraint.cells()) {
                scratch[cell] = digits.isEmpty(cell) ? unopposed[cell] : Digits.of(digits.get(cell));
            }
            // After a mistake a clue may allow nothing, and is then left out of it.
            if (IntStream.of(constraint.cells()).allMatch(cell -> scratch[cell] != 0) && constraint.narrow(scratch)) {
                for (int cell : constraint.cells()) {
                    noted[cell] &= scratch[cell];
                }
            }
        }
        return noted;
    }

    /** Returns each cell's candidates before any clue is asked. */
    static int[] unopposed(Geometry geometry, Position position) {
        return geometry.allCells().stream()
                .map(cell -> position.candidatesAt(geometry, cell))
                .toArray();
    }
}
