package sudoku.engine.generate;

import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

/** A new puzzle, its only solution and its true level. */
public record Generated(Puzzle puzzle, Grid solution, Level level) {}
