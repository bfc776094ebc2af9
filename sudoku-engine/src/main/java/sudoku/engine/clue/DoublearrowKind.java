package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.board.CellSet;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** The digits on the line add up to the sum of those in the rings at its ends. */
final class DoublearrowKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int[] cells = clue.indices();
        CellSet ends = CellSet.of(cells[0], cells[cells.length - 1]);
        return List.of(board.equalSums(ends, CellSet.of(cells).minus(ends)));
    }

    /** The heads on the rings tell it from a between line. */
    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        Figure line = Looks.fromRingToRing(clue);
        Figure back = Figure.path(List.of(line.spots().get(1), line.spots().get(0)));
        return List.of(line.headed(0.15), back.headed(0.15), Looks.ring(clue.spot(0)), Looks.ring(clue.spot(-1)));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.drawn("doublearrow", "#EB4242", "");
    }
}
