/** Lessons, walkthroughs and the whiteboard, apart from how they are shown. */
@NullMarked
package sudoku.play.lesson;

import org.jspecify.annotations.NullMarked;
