/** The editor for a player's own puzzles, and for mending those that were opened with a fault. */
@NullMarked
package sudoku.app.desktop.editor;

import org.jspecify.annotations.NullMarked;
