package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Allowed;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** A cell holds one of the digits that are printed in it. */
final class OnlyKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int digits = clue.clue().numbers().stream().mapToInt(Digits::of).reduce(0, (one, other) -> one | other);
        return List.of(new Allowed(clue.indices()[0], digits));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        String digits = Looks.digits(clue).replace(" ", clue.shape().size() > 9 ? "," : "");
        return List.of(Figure.text(clue.spot(0).moved(0.36, 0), digits, Math.min(0.19, 1.3 / digits.length())));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key(Link.IN_THE_GRID);
    }
}
