/** Worksheets: laying puzzles out on pages, and those pages as a PDF, on a printer or in a preview. */
@NullMarked
package sudoku.render.print;

import org.jspecify.annotations.NullMarked;
