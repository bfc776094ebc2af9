/** Techniques that suppose something about one candidate, and follow what comes of it link by link. */
@NullMarked
package sudoku.engine.logic.chains;

import org.jspecify.annotations.NullMarked;
