package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** Two neighbours differ by the number in the white dot between them. */
final class DifferenceKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return board.relateAlong(clue.indices(), (one, other) -> Math.abs(one - other) == clue.number());
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Looks.dot(clue, Colour.WHITE).sized(0.3, 0.3).labelled(clue.label()));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("difference");
    }

    @Override
    public void argue(ClueState clue) {
        clue.neverWithout("difference.never", (one, other) -> Math.abs(one - other) == clue.number(), clue.number());
    }
}
