/** The SQLite file: its schema, its tables, and what is done when it is missing, damaged, locked or too new. */
@NullMarked
package sudoku.play.store;

import org.jspecify.annotations.NullMarked;
