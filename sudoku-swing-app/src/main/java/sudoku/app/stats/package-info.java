/** Results summed up, ranked and exported, for the window and the command line alike, and the Class window's logic. No AWT. */
@NullMarked
package sudoku.app.stats;

import org.jspecify.annotations.NullMarked;
