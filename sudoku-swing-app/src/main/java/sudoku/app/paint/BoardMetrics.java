package sudoku.app.paint;

import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.Point2D;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.CellSet;

/**
 * Where a board's parts lie, in whole device pixels so that every line is sharp. For paper, use units so small that
 * rounding does not show, and scale the graphics down.
 *
 * @param left the middle of the left border
 * @param top the middle of the top border
 * @param cell the side of one cell
 * @param thick the width of a region's border
 */
public record BoardMetrics(int size, int left, int top, int cell, int thick) {
    /** The room for row letters and column numbers, as a share of the grid's side. */
    private static final double LABEL_SHARE = 0.045;

    public BoardMetrics(int size, int left, int top, int cell) {
        this(size, left, top, cell, borderWidth(Math.min(cell, cell * size / 7)));
    }

    /** Centres the largest board that fits, leaving room at its left and top if it is labelled. */
    public static BoardMetrics fitting(int size, Rectangle area, boolean labelled) {
        int side = Math.min(area.width, area.height);
        int margin = labelled ? (int) Math.round(side * LABEL_SHARE) : 0;
        int border = borderWidth(side / size);
        int cell = Math.max(1, (side - margin - border) / size);
        int used = margin + cell * size;
        return new BoardMetrics(
                size, area.x + (area.width - used) / 2 + margin, area.y + (area.height - used) / 2 + margin, cell);
    }

    public int thin() {
        return Math.max(1, Math.round(Math.min(cell, side() / 7f) / 64f));
    }

    /** On paper no tint helps to tell the regions, and a copier thickens the thin lines. */
    public BoardMetrics withHeavyBorders() {
        return new BoardMetrics(size, left, top, cell, thick * 7 / 4);
    }

    public int side() {
        return cell * size;
    }

    public Rectangle bounds() {
        return new Rectangle(left, top, side(), side());
    }

    public Rectangle boundsOf(int index) {
        return new Rectangle(left + index % size * cell, top + index / size * cell, cell, cell);
    }

    /** Returns the cell at a point, or -1. */
    public int cellAt(double x, double y) {
        return bounds().contains(x, y) ? ((int) ((y - top) / cell)) * size + (int) ((x - left) / cell) : -1;
    }

    Point2D centreOf(int index) {
        Rectangle bounds = boundsOf(index);
        return new Point2D.Double(bounds.getCenterX(), bounds.getCenterY());
    }

    /** Returns the middle of a note's fixed place. */
    public Point2D centreOf(Candidate note) {
        Rectangle bounds = boundsOf(note.cell());
        int column = (note.digit() - 1) % noteColumns();
        int row = (note.digit() - 1) / noteColumns();
        double inner = cell * 0.86;
        return new Point2D.Double(
                bounds.getCenterX() + inner * ((column + 0.5) / noteColumns() - 0.5),
                bounds.getCenterY() + inner * ((row + 0.5) / noteRows() - 0.5));
    }

    double noteRadius() {
        return cell * 0.145;
    }

    /** Returns the shape that the cells make together, shrunk all round by {@code inset}. */
    Area outlineOf(CellSet cells, int inset) {
        Area outline = new Area();
        for (int index : cells) {
            boolean right = index % size < size - 1 && cells.contains(index + 1);
            boolean below = cells.contains(index + size);
            boolean block = right && below && cells.contains(index + size + 1);
            Rectangle inner = boundsOf(index);
            inner.grow(-inset, -inset);
            outline.add(new Area(new Rectangle(
                    inner.x, inner.y, inner.width + (right ? cell : 0), inner.height + (block ? cell : 0))));
            if (below && !block) {
                outline.add(new Area(new Rectangle(inner.x, inner.y, inner.width, inner.height + cell)));
            }
        }
        return outline;
    }

    private int noteColumns() {
        return size == 4 ? 2 : 3;
    }

    private int noteRows() {
        return (size + noteColumns() - 1) / noteColumns();
    }

    private static int borderWidth(int cell) {
        return Math.max(2, Math.round(cell / 19f));
    }
}
