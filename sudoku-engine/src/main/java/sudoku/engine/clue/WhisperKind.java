package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Digit;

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

    @Override
    public void argue(ClueState clue) {
        int[] cells = clue.cells();
        clue.neverWithout("whisper.never", (one, other) -> Math.abs(one - other) >= clue.number(), clue.number());
        int low = Digits.all(clue.size() / 2);
        int high = Digits.between((clue.size() + 1) / 2 + 1, clue.size());
        // With a smaller difference, two low digits could be neighbours.
        for (int known = 0; known < cells.length && 2 * clue.number() >= clue.size(); known++) {
            boolean isLow = (clue.at(cells[known]) & high) == 0;
            if (isLow || (clue.at(cells[known]) & low) == 0) {
                Argument turns = clue.here(
                                isLow ? "whisper.low" : "whisper.high",
                                Digit.rangeOf(low),
                                Digit.rangeOf(high),
                                clue.name(cells[known]))
                        .reading(cells[known]);
                for (int place = 0; place < cells.length; place++) {
                    turns.keep(isLow == ((place - known) % 2 == 0) ? low : high, cells[place]);
                }
            }
        }
    }
}
