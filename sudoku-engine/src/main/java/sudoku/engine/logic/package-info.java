/** The ladder of techniques that a person would use, and the grades that follow from it. The techniques are in the packages below. */
@NullMarked
package sudoku.engine.logic;

import org.jspecify.annotations.NullMarked;
