package sudoku.engine.generate;

import java.util.Optional;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

/**
 * What kind of puzzle is wanted of a variant.
 *
 * @param technique the hardest that it must need or, if grading leaves that one out, one that its hints must use
 * @param symmetric whether a half turn must take each given to another
 */
public record PuzzleOrder(Level level, Optional<Technique> technique, boolean symmetric) {
    public static PuzzleOrder at(Level level) {
        return new PuzzleOrder(level, Optional.empty(), false);
    }

    /** Orders a puzzle that the easier techniques cannot finish, and that needs none harder than this one. */
    public static PuzzleOrder needing(Technique technique) {
        return new PuzzleOrder(technique.isGraded() ? technique.level() : Level.EXPERT, Optional.of(technique), false);
    }

    public PuzzleOrder withSymmetry(boolean wanted) {
        return new PuzzleOrder(level, technique, wanted);
    }

    TechniqueRange range() {
        return technique
                .filter(Technique::isGraded)
                .map(only -> new TechniqueRange(only, only))
                .orElseGet(() -> TechniqueRange.at(level));
    }

    boolean isMetByHintsOf(Puzzle puzzle) {
        return technique
                .filter(wanted -> !wanted.isGraded())
                .map(wanted -> Ladder.comesTo(puzzle, wanted))
                .orElse(true);
    }
}
