package sudoku.engine.logic.clues;

import java.util.List;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Message;

/** One constraint of a clue. */
public record ClueFact(Clue clue, WaysToFill ways, Geometry geometry) implements Fact {
    @Override
    public Message name() {
        return clue.cells().isEmpty()
                ? Phrases.say("rule.for", Clues.nameOf(clue), geometry.namesOf(ways.area()))
                : Clues.nameOf(clue);
    }

    @Override
    public Message demand() {
        List<Cell> concerned =
                ways.area().stream().mapToObj(geometry.shape()::cell).toList();
        return Clues.demandOf(clue, geometry.layout().clues(), concerned);
    }

    @Override
    public Message where() {
        return clue.cells().isEmpty()
                ? Phrases.say("where.cells", geometry.namesOf(ways.area()))
                : Phrases.say("where.house", name());
    }

    @Override
    public CellSet scene() {
        return ways.area();
    }
}
