package sudoku.engine.clue;

import java.util.List;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** The digits have a sum, and may repeat. */
final class TotalKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(board.addingUp(clue.indices(), clue.number()));
    }

    /** A cage's dashes would say that the digits differ. */
    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Figure.outline(clue.cells(), clue.label() + "+").stroked(Figure.Stroke.SOLID));
    }
}
