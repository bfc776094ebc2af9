package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.api.Machine;
import sudoku.api.Spot;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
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

    @Override
    public void argue(ClueState clue) {
        List<Integer> missing = new ArrayList<>(clue.placed().clue().numbers());
        CellSet open = CellSet.EMPTY;
        for (int cell : clue.cells()) {
            if (Digits.count(clue.at(cell)) > 1 || !missing.remove((Integer) clue.lowest(cell))) {
                open = open.with(cell);
            }
        }
        int needed = clue.digitsWhere(missing::contains);
        for (int digit : Digits.toList(needed)) {
            // Cells that share a side differ, so a digit that is listed twice takes a diagonal.
            int[] able = IntStream.of(clue.cells())
                    .filter(cell -> IntStream.of(clue.cells())
                            .anyMatch(other -> other != cell
                                    && !clue.board().peers().apply(cell).contains(other)
                                    && Digits.contains(clue.at(cell) & clue.at(other), digit)))
                    .toArray();
            if (Collections.frequency(clue.placed().clue().numbers(), digit) == 2 && able.length == 2) {
                clue.here("quad.twice", digit, clue.names(able))
                        .reading(clue.cells())
                        .keep(Digits.of(digit), able);
            }
        }
        // Each choice among the missing digits needs as many cells as it has digits.
        for (int some = needed; some != 0; some = (some - 1) & needed) {
            int chosen = some;
            List<Integer> digits = missing.stream()
                    .filter(digit -> Digits.contains(chosen, digit))
                    .toList();
            int[] places =
                    open.stream().filter(cell -> (clue.at(cell) & chosen) != 0).toArray();
            if (places.length == digits.size()) {
                clue.here(places.length == 4 ? "quad.full" : "quad.room", digits, clue.names(places), places.length)
                        .reading(places.length == 4 ? new int[0] : clue.cells())
                        .keep(chosen, places);
            }
        }
    }
}
