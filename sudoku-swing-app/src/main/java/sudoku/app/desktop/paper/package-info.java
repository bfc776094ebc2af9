/** Printing the open puzzle, and making worksheets, from the window. */
@NullMarked
package sudoku.app.desktop.paper;

import org.jspecify.annotations.NullMarked;
