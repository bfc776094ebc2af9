package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** Each digit on the line lies strictly between those in the rings at its ends. */
final class BetweenKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(new Between(clue.indices()));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Looks.fromRingToRing(clue), Looks.ring(clue.spot(0)), Looks.ring(clue.spot(-1)));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("betweenline");
    }

    private static final class Between implements Constraint {
        private final int[] cells;

        Between(int[] cells) {
            this.cells = cells;
        }

        @Override
        public int[] cells() {
            return cells;
        }

        /** Tries each pair of ends, and keeps what the pairs that leave room for every inner cell allow. */
        @Override
        public boolean narrow(int[] candidates) {
            int last = cells.length - 1;
            int[] kept = new int[cells.length];
            for (int one : Digits.toList(candidates[cells[0]])) {
                for (int other : Digits.toList(candidates[cells[last]])) {
                    int room = Digits.all(Math.max(one, other) - 1) & ~Digits.all(Math.min(one, other));
                    if (IntStream.range(1, last).allMatch(i -> (candidates[cells[i]] & room) != 0)) {
                        kept[0] |= Digits.of(one);
                        kept[last] |= Digits.of(other);
                        IntStream.range(1, last).forEach(i -> kept[i] |= room);
                    }
                }
            }
            for (int i = 0; i <= last; i++) {
                candidates[cells[i]] &= kept[i];
            }
            return kept[0] != 0;
        }
    }
}
