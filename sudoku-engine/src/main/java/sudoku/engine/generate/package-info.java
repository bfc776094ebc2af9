/** Making puzzles from a seed: fill a layout, empty cells while one solution remains, and keep the result only if it needs the logic that was asked for. */
@NullMarked
package sudoku.engine.generate;

import org.jspecify.annotations.NullMarked;
