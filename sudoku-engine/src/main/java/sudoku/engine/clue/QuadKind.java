package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.api.Machine;
import sudoku.api.Spot;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** The four cells round a corner hold each listed digit at least as often as it is listed. */
final class QuadKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        List<Integer> listed = clue.clue().numbers().stream().sorted().toList();
        Machine machine = Machine.of(listed, QuadKind::stillMissing, List::isEmpty);
        return List.of(board.reading(clue.indices(), List.of(Clue.Kind.QUAD, listed), machine));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Figure.badge(Spot.amid(clue.cells()), Looks.digits(clue)).sized(0.56, 0.56));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("quadruple");
    }

    private static List<Integer> stillMissing(List<Integer> missing, Integer digit) {
        List<Integer> rest = new ArrayList<>(missing);
        rest.remove(digit);
        return rest;
    }
}
