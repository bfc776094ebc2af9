package sudoku.engine.solve;

import java.util.Optional;
import sudoku.engine.puzzle.BrokenClue;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** Whether a puzzle has one solution, several or none, with the evidence. */
public sealed interface Verdict {
    /** Returns the reason as a clause, with no capital and no full stop. */
    Message describe(Geometry geometry);

    /** Exactly one solution. */
    record Unique(Grid solution) implements Verdict {
        @Override
        public Message describe(Geometry geometry) {
            return text("unique");
        }
    }

    /** At least two solutions, of which these are two. */
    record Several(Grid one, Grid another) implements Verdict {
        /** Returns the first cell in which the two solutions differ. */
        public int differingCell() {
            int cell = 0;
            while (one.get(cell) == another.get(cell)) {
                cell++;
            }
            return cell;
        }

        @Override
        public Message describe(Geometry geometry) {
            int cell = differingCell();
            int first = one.get(cell);
            int second = another.get(cell);
            return text(
                    "several",
                    geometry.nameOf(cell),
                    new Digit(Math.min(first, second)),
                    new Digit(Math.max(first, second)));
        }
    }

    /** No solution, with two givens that clash or a clue that they break, if there are any. */
    record None(Optional<Clash> clash, Optional<BrokenClue> brokenClue) implements Verdict {
        public None(Optional<Clash> clash) {
            this(clash, Optional.empty());
        }

        @Override
        public Message describe(Geometry geometry) {
            return clash.map(found -> found.describe(geometry))
                    .or(() -> brokenClue.map(found -> found.describe(geometry)))
                    .orElseGet(() -> text("none"));
        }
    }

    /** Nothing can be said, since the puzzle seems to have a rule that is not known here. No solver answers this. */
    record Unchecked(Message reason) implements Verdict {
        @Override
        public Message describe(Geometry geometry) {
            return reason;
        }
    }

    private static Message text(String key, Object... arguments) {
        return Bundle.beside(Verdict.class).message(key, arguments);
    }
}
