/** What a front end drives: the current player's game, saved in the background as it is played, and their preferences. */
@NullMarked
package sudoku.play.session;

import org.jspecify.annotations.NullMarked;
