/** The Statistics dialog. */
@NullMarked
package sudoku.app.desktop.stats;

import org.jspecify.annotations.NullMarked;
