/** Teaching: the next hint for a player's position, the walkthrough of a whole solution, and exercises in one technique. */
@NullMarked
package sudoku.engine.tutor;

import org.jspecify.annotations.NullMarked;
