/** Reads the names of a class from a list that was typed, or saved by a spreadsheet. */
@NullMarked
package sudoku.play.classlist;

import org.jspecify.annotations.NullMarked;
