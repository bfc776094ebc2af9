package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** One of two neighbours is the other times the number in the black dot between them. */
final class RatioKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return board.relateAlong(
                clue.indices(), (one, other) -> Math.max(one, other) == clue.number() * Math.min(one, other));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Looks.dot(clue, Colour.BLACK).sized(0.3, 0.3).labelled(clue.label()));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("ratio");
    }

    @Override
    public void argue(ClueState clue) {
        clue.neverWithout(
                "ratio.never",
                (one, other) -> Math.max(one, other) == clue.number() * Math.min(one, other),
                clue.number());
    }
}
