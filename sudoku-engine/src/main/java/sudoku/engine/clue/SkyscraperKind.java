package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.api.Machine;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Allowed;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** Seen from the number outside the frame, so many digits are greater than all before them. */
final class SkyscraperKind implements ClueKind {
    private record View(int tallest, int seen) {}

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int[] cells = clue.indices();
        int size = board.size();
        // The digits differ, so the tallest of the first few is at least their number.
        Machine.PlacedStep<View> step =
                (view, digit, place) -> digit == view.tallest() || Math.max(digit, view.tallest()) <= place
                        ? null
                        : digit < view.tallest() ? view : new View(digit, view.seen() + 1);
        Machine machine = Machine.of(new View(0, 0), step, view -> view.seen() == clue.number());
        List<Constraint> constraints = new ArrayList<>();
        // Solvers start from these: each tower that is still to be seen needs a height above this cell's.
        for (int place = 0; place < clue.number() - 1; place++) {
            constraints.add(new Allowed(cells[place], Digits.all(size - clue.number() + 1 + place)));
        }
        constraints.add(board.reading(cells, List.of(Clue.Kind.SKYSCRAPER, clue.number()), machine));
        return constraints;
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Outside.framed(clue, Figure::box, 0.5));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("skyscraper");
    }
}
