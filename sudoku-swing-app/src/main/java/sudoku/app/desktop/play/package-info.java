/** The playing screen: the board or its cover, the clock, the pad, and the coach that shows hints and results. */
@NullMarked
package sudoku.app.desktop.play;

import org.jspecify.annotations.NullMarked;
