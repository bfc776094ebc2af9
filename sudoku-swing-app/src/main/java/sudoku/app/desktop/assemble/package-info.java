/** The first half of "Assemble and solve": the tray of loose pieces, and moving them into the frame by mouse or keyboard. */
@NullMarked
package sudoku.app.desktop.assemble;

import org.jspecify.annotations.NullMarked;
