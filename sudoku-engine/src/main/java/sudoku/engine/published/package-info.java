/**
 * What comes with a published puzzle beyond the rules that we know: words, a drawing, fog and a stored solution. It
 * decides whether such a puzzle is checked, and what can be seen of it.
 */
@NullMarked
package sudoku.engine.published;

import org.jspecify.annotations.NullMarked;
