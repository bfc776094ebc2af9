/** Turns number keys into digits, alike for every front end. */
@NullMarked
package sudoku.play.input;

import org.jspecify.annotations.NullMarked;
