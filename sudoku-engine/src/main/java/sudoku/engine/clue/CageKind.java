package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Message;

/** The digits differ, and add up to the sum if there is one. */
final class CageKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return clue.clue().numbers().isEmpty() ? List.of() : List.of(board.addingUp(clue.indices(), clue.number()));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Figure.outline(clue.cells(), ClueText.numbersOf(clue.clue())));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("killercage");
    }

    @Override
    public Message say(String sentence, Clue clue, List<Cell> cells) {
        return Clues.say((clue.value().isPresent() ? "cage." : "bare-cage.") + sentence, clue, cells);
    }
}
