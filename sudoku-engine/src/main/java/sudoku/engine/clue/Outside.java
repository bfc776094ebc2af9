package sudoku.engine.clue;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.BoardShape;

/**
 * Where a clue stands outside the frame, before the first of its cells.
 *
 * @param down the way in which its cells run: -1, 0 or 1
 * @param right likewise
 */
public record Outside(List<Cell> cells, BoardShape shape, int down, int right) {
    private static final int[][] WAYS_IN = {{1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    /** A lone cell has no direction. In a corner, the diagonal that meets no other cell suits it best. */
    public static Outside of(List<Cell> cells, BoardShape shape) {
        Cell first = cells.get(0);
        if (cells.size() > 1) {
            return new Outside(
                    cells, shape, cells.get(1).row() - first.row(), cells.get(1).column() - first.column());
        }
        return Stream.of(WAYS_IN)
                .map(way -> new Outside(cells, shape, way[0], way[1]))
                .filter(way -> shape.cellAt(way.row(), way.column()) == BoardShape.NO_CELL)
                .min(Comparator.comparing(Outside::stopsShort).thenComparing(Outside::isDiagonal))
                .orElse(new Outside(cells, shape, 1, 0));
    }

    /** Returns the row, which may be off the board, in which the clue stands. */
    public int row() {
        return cells.get(0).row() - down;
    }

    public int column() {
        return cells.get(0).column() - right;
    }

    public boolean isDiagonal() {
        return down != 0 && right != 0;
    }

    /** Tells whether the cells end before they reach the far side. */
    public boolean stopsShort() {
        Cell last = cells.get(cells.size() - 1);
        return shape.cellAt(last.row() + down, last.column() + right) != BoardShape.NO_CELL;
    }

    /** Returns a clue's number, which lies some cells away from the frame unless it must share its place. */
    static Figure number(PlacedClue clue, double away) {
        Outside way = of(clue.cells(), clue.shape());
        return isCrowded(clue)
                ? Figure.text(way.before(way.isDiagonal() ? 0.29 : 0.66 + 0.42 * rankOf(clue)), clue.label(), 0.25)
                : Figure.text(way.before(away), clue.label(), clue.label().length() > 2 ? 0.28 : 0.36);
    }

    /** Returns a clue's number in a disc or a box, which tells its kind. */
    static Figure framed(PlacedClue clue, BiFunction<Spot, Double, Figure> frame, double size) {
        boolean crowded = isCrowded(clue);
        return frame.apply(
                        of(clue.cells(), clue.shape()).before(crowded ? 0.66 + 0.42 * rankOf(clue) : 0.42),
                        crowded ? 0.38 : size)
                .filled(Colour.PAPER)
                .lined(Colour.INK, 0.022)
                .labelled(clue.label());
    }

    /** Counts the clues that come before this one on the same cells. Those stand nearer to the frame. */
    private static long rankOf(PlacedClue clue) {
        return clue.all().stream()
                .takeWhile(other -> !other.equals(clue.clue()))
                .filter(other -> standsOutside(other)
                        && other.cells().get(0).equals(clue.cells().get(0))
                        && Math.min(other.cells().size(), clue.cells().size()) > 1
                        && other.cells().get(1).equals(clue.cells().get(1)))
                .limit(4)
                .count();
    }

    /** Tells whether another clue stands in the same place. Each is then smaller, and keeps to its own corner. */
    static boolean isCrowded(PlacedClue clue) {
        Outside way = of(clue.cells(), clue.shape());
        return clue.all().stream()
                .filter(other -> standsOutside(other) && !other.equals(clue.clue()))
                .map(other -> of(other.cells(), clue.shape()))
                .anyMatch(other -> other.row() == way.row() && other.column() == way.column());
    }

    static boolean standsOutside(Clue clue) {
        return clue.kind().pattern() == CellPattern.RAY || clue.kind().pattern() == CellPattern.WHOLE_LINE;
    }

    /** Returns the spot that lies so many cells back from where the cells enter the board. */
    Spot before(double away) {
        return Spot.of(cells.get(0)).moved(-(0.5 + away) * down, -(0.5 + away) * right);
    }
}
