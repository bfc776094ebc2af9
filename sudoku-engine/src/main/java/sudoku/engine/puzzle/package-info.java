/** The vocabulary, as immutable values: cells, digits, houses, grids and puzzles. A cell is its index in reading order, and a set of digits is a bit mask. */
@NullMarked
package sudoku.engine.puzzle;

import org.jspecify.annotations.NullMarked;
