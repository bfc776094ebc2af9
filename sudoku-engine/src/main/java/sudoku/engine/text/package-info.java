/** Text for people, kept as a key and its arguments until the reader's language is known. */
@NullMarked
package sudoku.engine.text;

import org.jspecify.annotations.NullMarked;
