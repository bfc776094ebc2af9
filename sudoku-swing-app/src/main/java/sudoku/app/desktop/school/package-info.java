/** What a class and its teacher need: players, class codes, the whiteboard, the class list and the Class window. */
@NullMarked
package sudoku.app.desktop.school;

import org.jspecify.annotations.NullMarked;
