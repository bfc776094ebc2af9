/** Text mode: the whole game in a terminal, as a thin view of the same session that the window drives. */
@NullMarked
package sudoku.console.terminal;

import org.jspecify.annotations.NullMarked;
