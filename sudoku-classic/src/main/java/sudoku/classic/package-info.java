/** Classic Sudoku with the usual boxes, in three sizes. */
@NullMarked
package sudoku.classic;

import org.jspecify.annotations.NullMarked;
