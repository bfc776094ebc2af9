package sudoku.engine.clue;

import java.util.List;
import sudoku.api.Colour;

/** The digits differ by 1. */
final class WhiteKind extends EdgeKind {
    WhiteKind() {
        super(
                (one, other) -> Math.abs(one - other) == 1,
                clue -> List.of(Looks.dot(clue, Colour.WHITE)),
                Link.key("difference", "", "1"));
    }
}
