package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Run;

/** The digits differ, and are consecutive in some order. */
final class RenbanKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(new Run(clue.indices(), board.size()));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Figure.line(clue.cells(), Colour.PURPLE));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.drawn("renban", "#F067F0", "");
    }
}
