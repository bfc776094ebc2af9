package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.api.Machine;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** The first digit says how many digits, itself among them, make the sum outside the frame. */
final class XsumKind implements ClueKind {
    /** With more digits, the sets that a machine must remember are too many, and it keeps only their sum. */
    private static final int MOST_DIGITS_REMEMBERED = 12;

    /** Once no cell is left to count, the rest of the line does not matter. */
    private record Count(int cellsLeft, int sumLeft, int used) {}

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        boolean remembers = board.size() <= MOST_DIGITS_REMEMBERED;
        Machine.PlacedStep<Count> step = (count, digit, place) -> {
            if (place > 0 && count.cellsLeft() == 0) {
                return count;
            }
            int cellsLeft = (place == 0 ? digit : count.cellsLeft()) - 1;
            int sumLeft = count.sumLeft() - digit;
            if (Digits.contains(count.used(), digit) || sumLeft < 0 || (sumLeft == 0) != (cellsLeft == 0)) {
                return null;
            }
            return new Count(cellsLeft, sumLeft, remembers && cellsLeft > 0 ? count.used() | Digits.of(digit) : 0);
        };
        Machine machine = Machine.of(new Count(0, clue.number(), 0), step, count -> count.cellsLeft() == 0);
        return List.of(board.reading(clue.indices(), List.of(Clue.Kind.XSUM, clue.number()), machine));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Outside.framed(clue, Figure::disc, 0.58));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("xsum");
    }
}
