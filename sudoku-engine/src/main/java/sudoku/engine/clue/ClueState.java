package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Fillings;
import sudoku.engine.constraint.Relation;
import sudoku.engine.constraint.SumBounds;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** A clue among the candidates of a board, which collects the {@link Argument}s that its kind makes from them. */
final class ClueState {
    private final PlacedClue placed;
    private final BoardContext board;
    private final IntUnaryOperator possible;
    private final int[] cells;
    private final List<Argument> arguments = new ArrayList<>();

    /** @param possible for each cell, the mask of its candidates, or of its digit */
    ClueState(PlacedClue placed, BoardContext board, IntUnaryOperator possible) {
        this.placed = placed;
        this.board = board;
        this.possible = possible;
        cells = placed.indices();
    }

    /** Adds an argument whose sentence is true of every such clue. */
    Argument always(String key, Object... values) {
        return add(new Argument(Clues.TEXT.message(key, values), true));
    }

    /** Adds an argument whose sentence follows the one on what this clue demands. */
    Argument here(String key, Object... values) {
        return add(new Argument(Clues.TEXT.message(key, values), false));
    }

    /** Adds the argument that some digits have no partner at all, if there are such. The sentence gets them first. */
    void neverWithout(String key, Relation.Test test, Object detail) {
        int lonely = digitsWhere(digit -> digitsWhere(other -> other != digit && test.allows(digit, other)) == 0);
        if (lonely != 0) {
            always(key, Digit.allIn(lonely), Digits.count(lonely), detail).keep(~lonely, cells);
        }
    }

    List<Argument> arguments() {
        return arguments;
    }

    PlacedClue placed() {
        return placed;
    }

    BoardContext board() {
        return board;
    }

    int size() {
        return board.size();
    }

    int number() {
        return placed.number();
    }

    /** Returns the clue's cells in order. The array is shared. */
    int[] cells() {
        return cells;
    }

    int[] cells(int from, int to) {
        return Arrays.copyOfRange(cells, from, to);
    }

    int at(int cell) {
        return possible.applyAsInt(cell);
    }

    /** Returns a new array of what every cell of the board can be. */
    int[] everywhere() {
        return IntStream.range(0, board.shape().cellCount()).map(possible).toArray();
    }

    /**
     * Adds, for each cell, the last resort: that some digits there would leave the rest of the clue no way to be filled. The
     * sentence says in the kind's own terms what would fail, and gets the digits, the cell and then a detail.
     */
    void failing(String key, Object detail) {
        // A kind lists last the constraint that covers the whole clue.
        List<Constraint> constraints = Clues.declarationOf(placed.clue().kind()).constraintsOf(placed, board);
        int[] used = everywhere();
        if (cells.length > 2
                && Fillings.of(constraints.get(constraints.size() - 1), board).narrow(used)) {
            for (int cell : cells) {
                here(key, Digit.anyIn(at(cell) & ~used[cell]), name(cell), detail)
                        .reading(cells)
                        .keep(used[cell], cell)
                        .byTrial();
            }
        }
    }

    int lowest(int cell) {
        return Digits.lowest(at(cell));
    }

    int highest(int cell) {
        return Digits.highest(at(cell));
    }

    int least(int... some) {
        return new SumBounds(board, possible).least(CellSet.of(some));
    }

    int most(int... some) {
        return new SumBounds(board, possible).most(CellSet.of(some));
    }

    int digitsWhere(IntPredicate test) {
        int digits = 0;
        for (int digit = 1; digit <= size(); digit++) {
            digits |= test.test(digit) ? Digits.of(digit) : 0;
        }
        return digits;
    }

    String name(int cell) {
        return board.shape().cell(cell).name();
    }

    List<String> names(int... some) {
        return IntStream.of(some).mapToObj(this::name).toList();
    }

    /** Returns "A1 + A2". */
    String sumOf(int... some) {
        return String.join(" + ", names(some));
    }

    /** Returns "A1 is 4" or "A1 can only be 2 or 4". */
    Message is(int cell) {
        return Clues.TEXT.message(
                Digits.count(at(cell)) == 1 ? "cell.is" : "cell.only", name(cell), Digit.rangeOf(at(cell)));
    }

    /** Returns "A1 is at least 4", or that it is 4. */
    Message isAtLeast(int cell) {
        return Digits.count(at(cell)) == 1 ? is(cell) : Clues.TEXT.message("cell.least", name(cell), lowest(cell));
    }

    Message isAtMost(int cell) {
        return Digits.count(at(cell)) == 1 ? is(cell) : Clues.TEXT.message("cell.most", name(cell), highest(cell));
    }

    private Argument add(Argument argument) {
        arguments.add(argument);
        return argument;
    }
}
