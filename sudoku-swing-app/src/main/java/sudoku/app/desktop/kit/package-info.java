/** The parts that every screen is made of. Whatever text they are given stays text: none of them renders HTML. */
@NullMarked
package sudoku.app.desktop.kit;

import org.jspecify.annotations.NullMarked;
