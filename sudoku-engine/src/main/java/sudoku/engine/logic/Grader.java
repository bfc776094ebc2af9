package sudoku.engine.logic;

import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

/** Grades a puzzle by the hardest technique that it cannot be finished without. */
public final class Grader {
    private Grader() {}

    /** Grades a puzzle that has exactly one solution. */
    public static Grade grade(Puzzle puzzle) {
        Board board = Board.of(puzzle);
        Set<Technique> used = Ladder.climb(board, Technique.FORCING_CHAIN);
        if (!board.isFull()) {
            return new Grade(Level.EXTREME, Optional.empty());
        }
        Optional<Technique> hardest = used.stream().max(Comparator.naturalOrder());
        return new Grade(hardest.map(Technique::level).orElse(Level.EASY), hardest);
    }
}
