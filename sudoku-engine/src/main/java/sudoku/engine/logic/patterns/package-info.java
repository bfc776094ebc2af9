/** Techniques that spot a shape among the candidates, from singles to fish and wings. */
@NullMarked
package sudoku.engine.logic.patterns;

import org.jspecify.annotations.NullMarked;
