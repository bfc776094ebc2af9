/** Jigsaw Sudoku, on a fresh layout for each game. */
@NullMarked
package sudoku.nonomino;

import org.jspecify.annotations.NullMarked;
