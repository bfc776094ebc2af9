/** The plugin contract. A variant is data: it implements {@link sudoku.api.Variant} and describes a board as a {@link sudoku.api.Layout}, and the program does the rest. */
@NullMarked
package sudoku.api;

import org.jspecify.annotations.NullMarked;
