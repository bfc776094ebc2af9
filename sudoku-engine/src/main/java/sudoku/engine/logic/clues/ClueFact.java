package sudoku.engine.logic.clues;

import sudoku.api.Clue;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.text.Message;

/** One constraint of a clue. */
public record ClueFact(Clue clue, WaysToFill ways, BoardShape shape) implements Fact {
    @Override
    public Message name() {
        return Clues.nameOf(clue);
    }

    @Override
    public Message demand() {
        return Clues.demandOf(clue, ways.area().stream().mapToObj(shape::cell).toList());
    }

    @Override
    public Message where() {
        return clue.cells().isEmpty()
                ? Phrases.say(
                        "where.cells",
                        ways.area().stream().mapToObj(shape::nameOf).toList())
                : Phrases.say("where.house", name());
    }

    @Override
    public CellSet scene() {
        return ways.area();
    }
}
