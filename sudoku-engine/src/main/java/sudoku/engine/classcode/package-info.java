/** Short codes that give every machine the same puzzle with no network, and the daily puzzle. */
@NullMarked
package sudoku.engine.classcode;

import org.jspecify.annotations.NullMarked;
