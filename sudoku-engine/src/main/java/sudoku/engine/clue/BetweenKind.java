package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.api.Machine;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** Each digit on the line lies strictly between those in the rings at its ends. */
final class BetweenKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        // With both ends read first, the state is the digits that are left for the rest.
        int[] cells = clue.indices();
        int last = cells.length - 1;
        int[] endsFirst = IntStream.range(0, cells.length)
                .map(i -> cells[i == 0 ? last : i - 1])
                .toArray();
        Machine machine = Machine.of(0, BetweenKind::next, room -> true);
        return List.of(board.reading(endsFirst, Clue.Kind.BETWEEN, machine));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Looks.fromRingToRing(clue), Looks.ring(clue.spot(0)), Looks.ring(clue.spot(-1)));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("betweenline");
    }

    private static @Nullable Integer next(int state, int digit, int place) {
        if (place < 2) {
            return place == 0 ? digit : Digits.between(Math.min(state, digit) + 1, Math.max(state, digit) - 1);
        }
        return Digits.contains(state, digit) ? state : null;
    }
}
