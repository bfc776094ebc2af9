/** What all techniques share: the board of candidates that they look at, the steps that they yield, and their sentences. */
@NullMarked
package sudoku.engine.logic.core;

import org.jspecify.annotations.NullMarked;
