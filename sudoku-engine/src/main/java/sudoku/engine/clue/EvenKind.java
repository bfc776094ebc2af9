package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.constraint.Allowed;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** A cell's digit is even. */
final class EvenKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(new Allowed(clue.indices()[0], 0xAAAAAAAA));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Figure.box(clue.spot(0), 0.72));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("even");
    }

    @Override
    public void argue(ClueState clue) {
        clue.always("even.always").keep(clue.digitsWhere(digit -> digit % 2 == 0), clue.cells());
    }
}
