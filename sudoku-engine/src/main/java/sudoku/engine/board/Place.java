package sudoku.engine.board;

import java.util.function.ToDoubleFunction;
import sudoku.api.Figure;
import sudoku.api.Spot;

/**
 * The cell, edge or corner that a figure stands on. It counts half cells from the frame's top left corner, so that
 * the middles of cells are odd and the lines of the grid even.
 */
public record Place(int down, int across) {
    private static final double ON_A_LINE = 0.08;

    /** What lies at a place. */
    public enum Sort {
        CELL,
        EDGE,
        CORNER,
        OUTSIDE
    }

    public static Place of(Figure figure) {
        return new Place(halves(figure, Spot::row), halves(figure, Spot::column));
    }

    /** Tells whether a figure is a disc, a box or a text at some sort of place. */
    public static boolean isBody(Figure figure, Sort sort, BoardShape shape) {
        return figure.spots().size() == 1
                && figure.form() != Figure.Form.OUTLINE
                && of(figure).sortOn(shape) == sort;
    }

    /** Returns the row of the cell that lies here, or else below. It may be off the board. */
    public int row() {
        return Math.floorDiv(down, 2);
    }

    /** Returns the column of the cell that lies here, or else to the right. It may be off the board. */
    public int column() {
        return Math.floorDiv(across, 2);
    }

    /** The frame itself counts as outside. */
    public Sort sortOn(BoardShape shape) {
        if (shape.cellAt(row(), column()) == BoardShape.NO_CELL
                || shape.cellAt(Math.floorDiv(down - 1, 2), Math.floorDiv(across - 1, 2)) == BoardShape.NO_CELL) {
            return Sort.OUTSIDE;
        }
        return down % 2 != across % 2 ? Sort.EDGE : down % 2 == 1 ? Sort.CELL : Sort.CORNER;
    }

    private static int halves(Figure figure, ToDoubleFunction<Spot> axis) {
        double middle = figure.spots().stream().mapToDouble(axis).average().orElseThrow();
        return (int)
                (Math.abs(middle - Math.rint(middle)) < ON_A_LINE ? 2 * Math.rint(middle) : 2 * Math.floor(middle) + 1);
    }
}
