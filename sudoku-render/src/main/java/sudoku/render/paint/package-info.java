/** The one painter that draws a board, for the screen, for thumbnails and for paper. It knows pictures, not games. */
@NullMarked
package sudoku.render.paint;

import org.jspecify.annotations.NullMarked;
