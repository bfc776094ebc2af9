/** Puzzles into and out of the window: open, paste, drop, copy and export. */
@NullMarked
package sudoku.app.desktop.files;

import org.jspecify.annotations.NullMarked;
