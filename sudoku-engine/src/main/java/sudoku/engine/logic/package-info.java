/** The techniques that a person would use, each as steps that carry their own effect, picture and explanation; and the grading that follows from them. */
@NullMarked
package sudoku.engine.logic;

import org.jspecify.annotations.NullMarked;
