/** Worksheets: laying puzzles out on pages, and those pages as a PDF, on a printer or in a preview. */
@NullMarked
package sudoku.app.print;

import org.jspecify.annotations.NullMarked;
