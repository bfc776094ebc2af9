/** The puzzle line: the project's own notation, which describes any puzzle in full. Commands print it and saves store it. */
@NullMarked
package sudoku.engine.line;

import org.jspecify.annotations.NullMarked;
