package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.constraint.Allowed;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** A cell's digit is odd. */
final class OddKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(new Allowed(clue.indices()[0], 0x55555555));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Figure.disc(clue.spot(0), 0.78));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("odd");
    }

    @Override
    public void argue(ClueState clue) {
        clue.always("odd.always").keep(clue.digitsWhere(digit -> digit % 2 == 1), clue.cells());
    }
}
