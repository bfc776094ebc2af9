/** Finding and counting solutions by search: a fast backtracker with a step budget, and a SAT solver for when that runs out. */
@NullMarked
package sudoku.engine.solve;

import org.jspecify.annotations.NullMarked;
