package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** Any three cells in a row hold a low, a middle and a high digit. */
final class EntropicKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return ModularKind.takingTurns(clue, 3, digit -> (digit - 1) * 3 / board.size(), board);
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return Looks.tagged(Figure.line(clue.cells(), Colour.ORANGE), "E", clue);
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.drawn("entropicline", "#FFCCAA", "");
    }

    @Override
    public void argue(ClueState clue) {
        ModularKind.argueTurns(clue, 3, digit -> (digit - 1) * 3 / clue.size());
    }
}
