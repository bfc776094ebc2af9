/**
 * The kinds of clue, a class each: what it means as constraints, how it looks as figures, and how links spell it. The
 * rest of the program asks {@link sudoku.engine.clue.Clues}, and tells no kinds apart.
 */
@NullMarked
package sudoku.engine.clue;

import org.jspecify.annotations.NullMarked;
