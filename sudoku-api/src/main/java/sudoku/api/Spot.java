package sudoku.api;

import java.util.List;

/**
 * A point on the board or near it, to a thousandth of a cell. The middle of A1 is (0.5, 0.5).
 *
 * @param row how many cells down from the top of the frame
 * @param column how many cells right of its left side
 */
public record Spot(double row, double column) {
    /** How many cells a spot may lie outside the frame. */
    static final int MARGIN = 3;

    /**
     * Makes a spot.
     *
     * @param row from -3 to 28
     * @param column from -3 to 28
     */
    public Spot {
        // Not Math.round, which would let what is no number pass as 0. Adding 0 turns -0 into 0.
        row = Math.rint(row * 1000) / 1000 + 0.0;
        column = Math.rint(column * 1000) / 1000 + 0.0;
        LayoutCheck.require(
                Math.min(row, column) >= -MARGIN && Math.max(row, column) <= Layout.MAX_SIZE + MARGIN,
                "The spot (%s, %s) is more than three cells off any board",
                row,
                column);
    }

    /**
     * {@return the middle of a cell}
     * @param cell any cell
     */
    public static Spot of(Cell cell) {
        return new Spot(cell.row() + 0.5, cell.column() + 0.5);
    }

    /**
     * {@return the middle of some cells: the edge between two neighbours, or the corner that four share}
     * @param cells at least one cell
     */
    public static Spot amid(List<Cell> cells) {
        return new Spot(
                cells.stream().mapToInt(Cell::row).average().orElseThrow() + 0.5,
                cells.stream().mapToInt(Cell::column).average().orElseThrow() + 0.5);
    }

    /**
     * {@return the spot just outside the frame from which some cells run in}
     * @param cells at least two, starting at the edge
     */
    public static Spot before(List<Cell> cells) {
        LayoutCheck.require(cells.size() > 1, "It takes two cells to tell the way in from the edge");
        Cell first = cells.get(0);
        return of(first)
                .moved(
                        0.9 * Integer.signum(first.row() - cells.get(1).row()),
                        0.9 * Integer.signum(first.column() - cells.get(1).column()));
    }

    /**
     * {@return the spot that lies so many cells down and right of this one}
     * @param down negative for up
     * @param right negative for left
     */
    public Spot moved(double down, double right) {
        return new Spot(row + down, column + right);
    }

    /**
     * {@return the spot that lies some way from this one towards another}
     * @param other a different spot
     * @param distance in cells; negative for away from it
     */
    public Spot towards(Spot other, double distance) {
        double share = distance / Math.hypot(other.row - row, other.column - column);
        return moved((other.row - row) * share, (other.column - column) * share);
    }
}
