package sudoku.render.paint;

import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;

/**
 * Where a board's parts lie, in whole device pixels so that every line is sharp. For paper, use units so small that
 * rounding does not show, and scale the graphics down.
 *
 * @param left the middle of the left border
 * @param top the middle of the top border
 * @param cell the side of one cell
 * @param thick the width of a region's border
 */
public record BoardMetrics(BoardShape shape, int left, int top, int cell, int thick) {
    /** The room for row letters and column numbers, as a share of the area's side. */
    private static final double LABEL_SHARE = 0.045;

    public BoardMetrics(BoardShape shape, int left, int top, int cell) {
        this(shape, left, top, cell, borderWidth(Math.min(cell, cell * shape.size() / 7)));
    }

    /** Centres the largest board that fits, with room for its labels and for the totals outside its frame. */
    public static BoardMetrics fitting(BoardPicture picture, Rectangle area) {
        Rectangle2D extent = picture.extent();
        int labels = labelRoom(picture, area);
        double across = (area.width - labels) / extent.getWidth();
        double down = (area.height - labels) / extent.getHeight();
        int border = borderWidth((int) Math.min(across, down)) * (picture.isOverlapping() ? 2 : 1);
        int cell = Math.max(1, (int) Math.min(across - border / extent.getWidth(), down - border / extent.getHeight()));
        return new BoardMetrics(
                picture.shape,
                area.x + (int) ((area.width + labels) / 2.0 - cell * extent.getCenterX()),
                area.y + (int) ((area.height + labels) / 2.0 - cell * extent.getCenterY()),
                cell);
    }

    static int labelRoom(BoardPicture picture, Rectangle area) {
        return picture.labelled ? (int) Math.round(Math.min(area.width, area.height) * LABEL_SHARE) : 0;
    }

    public int thin() {
        return Math.max(1, Math.round(Math.min(cell, side() / 7f) / 64f));
    }

    /** On paper no tint helps to tell the regions, and a copier thickens the thin lines. */
    public BoardMetrics withHeavyBorders() {
        return new BoardMetrics(shape, left, top, cell, thick * 7 / 4);
    }

    public int side() {
        return cell * Math.max(shape.rows(), shape.columns());
    }

    public Rectangle boundsOf(int index) {
        return new Rectangle(left + shape.columnOf(index) * cell, top + shape.rowOf(index) * cell, cell, cell);
    }

    /** Returns the cell at a point, or -1. */
    public int cellAt(double x, double y) {
        return shape.cellAt((int) Math.floor((y - top) / cell), (int) Math.floor((x - left) / cell));
    }

    Point2D centreOf(int index) {
        return pointAt(shape.rowOf(index) + 0.5, shape.columnOf(index) + 0.5);
    }

    /** Returns the point that lies so many cells down and right of the top left corner. */
    Point2D pointAt(double row, double column) {
        return new Point2D.Double(left + column * cell, top + row * cell);
    }

    /** Returns the shape that the cells make together, shrunk all round by {@code inset}. */
    Area outlineOf(CellSet cells, int inset) {
        Path2D parts = new Path2D.Double();
        for (int index : cells) {
            boolean right = joins(cells, index, 0, 1);
            boolean below = joins(cells, index, 1, 0);
            boolean block = right && below && joins(cells, index, 1, 1);
            Rectangle inner = boundsOf(index);
            inner.grow(-inset, -inset);
            parts.append(
                    new Rectangle(
                            inner.x, inner.y, inner.width + (right ? cell : 0), inner.height + (block ? cell : 0)),
                    false);
            if (below && !block) {
                parts.append(new Rectangle(inner.x, inner.y, inner.width, inner.height + cell), false);
            }
        }
        return new Area(parts);
    }

    boolean joins(CellSet cells, int index, int down, int right) {
        int other = shape.shifted(index, down, right);
        return other != BoardShape.NO_CELL && cells.contains(other);
    }

    private static int borderWidth(int cell) {
        return Math.max(2, Math.round(cell / 19f));
    }
}
