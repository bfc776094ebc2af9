/**
 * Puzzles as text: the one reader that serves the window and the commands, and the formats that can be written. The
 * packages below each read one family of formats, and know nothing of this one.
 */
@NullMarked
package sudoku.formats;

import org.jspecify.annotations.NullMarked;
