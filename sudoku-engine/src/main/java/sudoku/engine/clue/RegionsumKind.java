package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.board.CellSet;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** The line has the same sum in each region that it passes through, each time. */
final class RegionsumKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        List<CellSet> pieces = new ArrayList<>();
        int region = -1;
        for (int cell : clue.indices()) {
            CellSet piece =
                    board.regions().applyAsInt(cell) == region ? pieces.remove(pieces.size() - 1) : CellSet.EMPTY;
            pieces.add(piece.with(cell));
            region = board.regions().applyAsInt(cell);
        }
        return board.sameTotal(pieces);
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return Looks.tagged(Figure.line(clue.cells(), Colour.BLUE), "=", clue);
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.drawn("regionsumline", "#2ECBFF", "");
    }
}
