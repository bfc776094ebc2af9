package sudoku.engine.constraint;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;

/**
 * The least and the most that cells can add up to, as a person works them out: from each cell's extreme candidate,
 * moved on where a peer has taken it.
 *
 * @param possible for each cell, the mask of its candidates, or of its digit
 */
public record SumBounds(BoardContext board, IntUnaryOperator possible) {
    public int least(CellSet cells) {
        return leastOf(cells, possible);
    }

    /** The most is the least once the digits are turned upside down. */
    public int most(CellSet cells) {
        int size = board.size();
        return cells.size() * (size + 1)
                - leastOf(cells, cell -> Integer.reverse(possible.applyAsInt(cell)) >>> (Integer.SIZE - size));
    }

    private int leastOf(CellSet cells, IntUnaryOperator digitsAt) {
        int total = 0;
        CellSet rest = cells;
        while (!rest.isEmpty()) {
            CellSet group = CellSet.EMPTY;
            for (int cell : rest.toArray()) {
                group = board.peers().apply(cell).containsAll(group) ? group.with(cell) : group;
            }
            total += leastOfDiffering(group.stream().map(digitsAt).toArray());
            rest = rest.minus(group);
        }
        return total;
    }

    private static int leastOfDiffering(int[] masks) {
        int unused = IntStream.of(masks).reduce(0, (one, other) -> one | other);
        int total = 0;
        for (int mask : masks) {
            int lowest = Digits.lowest(mask);
            int free = unused & ~Digits.all(lowest - 1);
            total += free == 0 ? lowest : Digits.lowest(free);
            unused &= ~Integer.lowestOneBit(free);
        }
        return total;
    }
}
