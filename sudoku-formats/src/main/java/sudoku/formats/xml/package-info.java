/** Strict readers of other programs' XML. */
@NullMarked
package sudoku.formats.xml;

import org.jspecify.annotations.NullMarked;
