/** Loose grids of every size, however they are framed, labelled or padded. They have no signature, and are tried last. */
@NullMarked
package sudoku.formats.grid;

import org.jspecify.annotations.NullMarked;
