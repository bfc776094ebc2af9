/** Sums that follow from a board: the sets that fill a cage, and what whole houses leave over. */
@NullMarked
package sudoku.engine.sums;

import org.jspecify.annotations.NullMarked;
