package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Machine;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;

/** No two digits on the line are equal or consecutive, wherever they stand. */
final class NabnerKind implements ClueKind {
    /** With more digits, the sets that a machine must remember are too many. */
    private static final int MOST_DIGITS_READ = 12;

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int[] cells = clue.indices();
        List<Constraint> constraints =
                board.relateEachTwo(cells, cells.length, (one, other) -> Math.abs(one - other) > 1);
        if (cells.length > 2 && board.size() <= MOST_DIGITS_READ) {
            Machine machine = Machine.of(0, NabnerKind::barred, barred -> true);
            constraints.add(board.reading(cells, Clue.Kind.NABNER, machine));
        }
        return constraints;
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return Looks.tagged(Figure.line(clue.cells(), Colour.YELLOW), "N", clue);
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.drawn("nabner", "#F0C300", "");
    }

    private static @Nullable Integer barred(int before, int digit) {
        return Digits.contains(before, digit) ? null : before | Digits.between(digit - 1, digit + 1);
    }

    @Override
    public void argue(ClueState clue) {
        int[] cells = clue.cells();
        if (2 * cells.length - 1 == clue.size()) {
            clue.here("nabner.full", cells.length).keep(clue.digitsWhere(digit -> digit % 2 == 1), cells);
        }
        for (int cell : cells) {
            int near = Digits.between(clue.highest(cell) - 1, clue.lowest(cell) + 1);
            clue.here("nabner.near", clue.is(cell))
                    .reading(cell)
                    .keep(~near, CellSet.of(cells).without(cell).toArray());
        }
        clue.failing("nabner.crowded", "");
    }
}
