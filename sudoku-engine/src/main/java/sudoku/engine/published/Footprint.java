package sudoku.engine.published;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;

/** The upright rectangle round a figure, in cells from the frame's top left corner. A text's width is estimated. */
public record Footprint(double top, double left, double bottom, double right) {
    /** A figure that only grazes a cell, as a square of colour does its neighbour, does not lie on it. */
    private static final double GRAZE = 0.03;

    /** The width of a character, as a share of the size of its type. */
    public static final double CHARACTER_WIDTH = 0.6;

    public static Footprint of(Figure figure) {
        double width = figure.form() == Figure.Form.TEXT
                ? figure.height() * CHARACTER_WIDTH * figure.text().length()
                : figure.width();
        double cos = Math.abs(Math.cos(Math.toRadians(figure.angle())));
        double sin = Math.abs(Math.sin(Math.toRadians(figure.angle())));
        double down = (figure.height() * cos + width * sin) / 2;
        double across = (width * cos + figure.height() * sin) / 2;
        DoubleSummaryStatistics rows =
                figure.spots().stream().mapToDouble(Spot::row).summaryStatistics();
        DoubleSummaryStatistics columns =
                figure.spots().stream().mapToDouble(Spot::column).summaryStatistics();
        return new Footprint(
                rows.getMin() - down, columns.getMin() - across, rows.getMax() + down, columns.getMax() + across);
    }

    public CellSet cellsOn(BoardShape shape) {
        return CellSet.of(IntStream.range(Math.max(0, (int) Math.floor(top + GRAZE)), (int) Math.ceil(bottom - GRAZE))
                .flatMap(row -> IntStream.range(
                                Math.max(0, (int) Math.floor(left + GRAZE)), (int) Math.ceil(right - GRAZE))
                        .map(column -> shape.cellAt(row, column)))
                .filter(cell -> cell != BoardShape.NO_CELL)
                .toArray());
    }
}
