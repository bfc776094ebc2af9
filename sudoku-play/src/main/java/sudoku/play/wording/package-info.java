/** Puts a puzzle's rules and a step's reasons into the words that every front end shows. */
@NullMarked
package sudoku.play.wording;

import org.jspecify.annotations.NullMarked;
