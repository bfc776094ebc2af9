/** Results summed up, ranked and exported, for the window and the command line alike. */
@NullMarked
package sudoku.play.stats;

import org.jspecify.annotations.NullMarked;
