package sudoku.engine.constraint;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;

/**
 * What constraints may know of the board that they are made for.
 *
 * @param peers for each cell, those that may not share its digit
 * @param regions for each cell, the number of its region
 */
public record BoardContext(
        BoardShape shape, IntFunction<CellSet> peers, IntUnaryOperator regions, Combinations combinations) {
    public int size() {
        return shape.size();
    }

    /** Returns a relation that also knows whether its cells must differ. */
    public Constraint relate(int first, int second, Relation.Test test) {
        boolean differ = peers.apply(first).contains(second);
        return new Relation(
                first, second, size(), (one, other) -> !(differ && one == other) && test.allows(one, other));
    }

    /** Relates each cell to the next. */
    public List<Constraint> relateAlong(int[] cells, Relation.Test test) {
        return IntStream.range(1, cells.length)
                .mapToObj(i -> relate(cells[i - 1], cells[i], test))
                .toList();
    }

    public Constraint addingUp(int[] cells, int total) {
        return new Sum(CellSet.of(cells), CellSet.EMPTY, total, this);
    }

    /** Returns the constraint that two groups of cells have the same sum. */
    public Constraint equalSums(CellSet one, CellSet other) {
        return new Sum(one, other, 0, this);
    }
}
