package sudoku.engine.clue;

import java.util.Comparator;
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

    @Override
    public void argue(ClueState clue) {
        int[] cells = clue.cells();
        int first = cells[0];
        int last = cells[cells.length - 1];
        int[] inner = clue.cells(1, cells.length - 1);
        if (inner.length == 0) {
            return;
        }
        clue.always("between.never", clue.size()).keep(Digits.between(2, clue.size() - 1), inner);
        int least = Math.min(clue.lowest(first), clue.lowest(last));
        int most = Math.max(clue.highest(first), clue.highest(last));
        clue.here("between.rings", least, most).reading(first, last).keep(Digits.between(least + 1, most - 1), inner);
        int small = IntStream.of(inner)
                .boxed()
                .min(Comparator.comparingInt(clue::highest))
                .orElseThrow();
        int large = IntStream.of(inner)
                .boxed()
                .max(Comparator.comparingInt(clue::lowest))
                .orElseThrow();
        int below = Digits.between(1, clue.highest(small) - 1);
        int above = ~Digits.all(clue.lowest(large));
        clue.here("between.ends", clue.highest(small), clue.lowest(large))
                .reading(small, large)
                .keep(below | above, first, last);
        for (int ring : new int[] {first, last}) {
            int other = first + last - ring;
            if ((clue.at(ring) & above) == 0
                    || (clue.at(other) & below) == 0
                    || clue.highest(ring) <= clue.lowest(other) + 1) {
                clue.here("between.order", clue.name(ring), clue.name(other))
                        .reading(cells)
                        .keep(below, ring)
                        .keep(above, other)
                        .keep(Digits.between(clue.lowest(ring) + 1, clue.highest(other) - 1), inner);
            }
        }
        clue.failing("between.room", "");
    }
}
