/** A board on the screen: its selection, its keys, and what it tells a screen reader. Play, lessons and the editor share it. */
@NullMarked
package sudoku.app.desktop.board;

import org.jspecify.annotations.NullMarked;
