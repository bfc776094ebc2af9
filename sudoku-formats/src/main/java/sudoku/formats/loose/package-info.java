/** Puzzles up to 9x9 on one line, among other words or broken up by mail. They have no signature. */
@NullMarked
package sudoku.formats.loose;

import org.jspecify.annotations.NullMarked;
