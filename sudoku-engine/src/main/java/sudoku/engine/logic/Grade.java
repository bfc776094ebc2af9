package sudoku.engine.logic;

import java.util.Optional;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;

/**
 * How hard a puzzle is.
 *
 * @param hardest the hardest technique that it needs; empty for a full grid and for an extreme puzzle
 */
public record Grade(Level level, Optional<Technique> hardest) {}
