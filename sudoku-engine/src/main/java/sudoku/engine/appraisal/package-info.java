/** What a setter asks of a puzzle in the making: its solutions, how far logic gets, and what is spare. */
@NullMarked
package sudoku.engine.appraisal;

import org.jspecify.annotations.NullMarked;
