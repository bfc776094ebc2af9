/** Puzzles as people keep them: one tolerant reader that goes by content, and the formats that can be written. */
@NullMarked
package sudoku.engine.format;

import org.jspecify.annotations.NullMarked;
