/** Learn: a lesson on each technique, and exercises in it. */
@NullMarked
package sudoku.app.desktop.learn;

import org.jspecify.annotations.NullMarked;
