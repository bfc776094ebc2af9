/** Starting, naming and finding games. */
@NullMarked
package sudoku.app.desktop.games;

import org.jspecify.annotations.NullMarked;
