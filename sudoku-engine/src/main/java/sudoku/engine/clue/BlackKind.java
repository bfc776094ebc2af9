package sudoku.engine.clue;

import java.util.List;
import sudoku.api.Colour;

/** One digit is double the other. */
final class BlackKind extends EdgeKind {
    BlackKind() {
        super(
                (one, other) -> one == 2 * other || other == 2 * one,
                clue -> List.of(Looks.dot(clue, Colour.BLACK)),
                Link.key("ratio", "", "2"));
    }

    @Override
    public void argue(ClueState clue) {
        clue.neverWithout("black.never", test(), "");
    }
}
