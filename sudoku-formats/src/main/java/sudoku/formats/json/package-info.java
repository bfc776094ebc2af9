/** Strict readers of JSON and of the literals of programming languages, and the writer of f-puzzles' JSON. */
@NullMarked
package sudoku.formats.json;

import org.jspecify.annotations.NullMarked;
