package sudoku.engine.format;

import java.util.List;
import sudoku.engine.puzzle.Grid;

/**
 * A faulty puzzle, as far as it could be read.
 *
 * @param regions for each cell a region from 0 to {@code size - 1}; a region may have any number of cells
 */
public record Draft(int size, Grid givens, List<Integer> regions) {}
