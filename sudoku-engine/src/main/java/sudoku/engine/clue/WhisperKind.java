package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** Neighbours on the line differ by at least some amount. */
final class WhisperKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return board.relateAlong(clue.indices(), (one, other) -> Math.abs(one - other) >= clue.number());
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return Looks.tagged(
                Figure.path(clue.spots()).lined(Colour.GREEN, 0.08).stroked(Figure.Stroke.WAVY), clue.label(), clue);
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.drawn("whispers", "#67F067", "≥");
    }

    @Override
    public OptionalInt usualNumber(int size) {
        return OptionalInt.of((size + 1) / 2);
    }
}
