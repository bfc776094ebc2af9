/** The main window, its menus and its start-up. Each screen or dialog has a package of its own below this one. */
@NullMarked
package sudoku.app.desktop;

import org.jspecify.annotations.NullMarked;
