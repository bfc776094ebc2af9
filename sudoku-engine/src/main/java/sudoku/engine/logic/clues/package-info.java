/** Techniques that reason from what clues demand, and from the sums that whole houses leave over. */
@NullMarked
package sudoku.engine.logic.clues;

import org.jspecify.annotations.NullMarked;
