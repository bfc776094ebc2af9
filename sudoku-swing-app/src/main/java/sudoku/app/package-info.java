/** The entry point. */
@NullMarked
package sudoku.app;

import org.jspecify.annotations.NullMarked;
