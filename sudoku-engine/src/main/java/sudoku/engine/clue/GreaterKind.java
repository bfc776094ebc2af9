package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;

/** The first digit is greater. f-puzzles has no such sign, only cells that are greater or less than all round them. */
final class GreaterKind extends EdgeKind {
    GreaterKind() {
        super((one, other) -> one > other, GreaterKind::sign, Optional.empty());
    }

    private static List<Figure> sign(PlacedClue clue) {
        Spot middle = Spot.amid(clue.cells());
        Spot open = middle.towards(clue.spot(0), 0.075);
        double down = 0.12 * (clue.spot(1).column() - clue.spot(0).column());
        double right = 0.12 * (clue.spot(1).row() - clue.spot(0).row());
        List<Spot> spots =
                List.of(open.moved(down, right), middle.towards(clue.spot(1), 0.075), open.moved(-down, -right));
        return List.of(
                Looks.patch(clue), Figure.path(spots).lined(Colour.INK, 0.04).overTheGrid());
    }
}
