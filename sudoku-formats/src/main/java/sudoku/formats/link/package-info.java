/** Strict readers of links that carry their puzzle. Nothing is ever fetched. */
@NullMarked
package sudoku.formats.link;

import org.jspecify.annotations.NullMarked;
