/** The input as lines, and what its characters and words mean in any format. */
@NullMarked
package sudoku.formats.scan;

import org.jspecify.annotations.NullMarked;
