/** Strict readers of puzzles that are coded as one word: puzzle lines, Solo's ids, killer strings and the like. */
@NullMarked
package sudoku.formats.code;

import org.jspecify.annotations.NullMarked;
