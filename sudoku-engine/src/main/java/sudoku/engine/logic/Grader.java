package sudoku.engine.logic;

import java.util.Optional;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

/** Grades a puzzle by the hardest technique that it cannot be finished without. */
public final class Grader {
    private Grader() {}

    /** Grades a puzzle that has exactly one solution. */
    public static Grade grade(Puzzle puzzle) {
        Board board = Board.of(puzzle);
        Optional<Technique> hardest = Ladder.climb(board, Technique.FORCING_CHAIN);
        if (!board.isFull()) {
            return new Grade(Level.EXTREME, Optional.empty());
        }

        return new Grade(hardest.map(Technique::level).orElse(Level.EASY), hardest);
    }
}
