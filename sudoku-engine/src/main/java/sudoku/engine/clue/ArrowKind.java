package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.board.CellSet;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** The digit in the ring is the sum of those on the shaft. */
final class ArrowKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int ring = clue.indices()[0];
        return List.of(board.equalSums(CellSet.of(clue.indices()).without(ring), CellSet.of(ring)));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Looks.ring(clue.spot(0)), Looks.shaft(clue.spots()));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.listing("arrow", "", "1");
    }
}
