package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Sandwich;

/** The digits between the lowest and the highest of a line have a sum. */
final class SandwichKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(new Sandwich(clue.indices(), clue.number(), board.combinations()));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Outside.number(clue, 0.38));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("sandwichsum");
    }
}
