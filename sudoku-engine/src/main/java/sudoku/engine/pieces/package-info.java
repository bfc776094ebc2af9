/** A puzzle as loose pieces: their two notations, cutting a puzzle up, and finding how the pieces fit the frame. */
@NullMarked
package sudoku.engine.pieces;

import org.jspecify.annotations.NullMarked;
