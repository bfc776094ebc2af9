package sudoku.engine.tutor;

import sudoku.engine.board.CellSet;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;

/** What the tutor has to say about a position. */
public sealed interface Hint {
    /** These entries are wrong, and nothing can be deduced until they go. */
    record WrongEntries(CellSet cells) implements Hint {}

    /** These cells have notes, but not the true digit among them. */
    record LostNotes(CellSet cells) implements Hint {}

    /** A step that the player can take now. */
    record Next(Step step) implements Hint {}

    /** No known technique applies, so all that can be offered is a digit of the solution. */
    record Reveal(Candidate cell) implements Hint {}

    /** The board is full and right. */
    record Solved() implements Hint {}
}
