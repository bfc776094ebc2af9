/** A game: moves, undo, the clock, checking and finishing. Written once; the window and the terminal are views of it. */
@NullMarked
package sudoku.engine.game;

import org.jspecify.annotations.NullMarked;
