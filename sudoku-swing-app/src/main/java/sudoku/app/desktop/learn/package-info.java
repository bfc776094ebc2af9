/** Learning in the main window: the map of stages, and the questions of one stage. */
@NullMarked
package sudoku.app.desktop.learn;

import org.jspecify.annotations.NullMarked;
