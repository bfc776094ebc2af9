package sudoku.render.paint;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/**
 * A board that is drawn larger than its area, and the part of it that shows.
 *
 * @param area all the room that there is
 * @param window the area less the labels and the bars that tell which part shows
 * @param extent the whole board with what is outside its frame, in cells
 */
public record CloseUp(Rectangle area, Rectangle window, Rectangle2D extent, BoardMetrics metrics) {
    /** Enlarges a board to a cell's side, about a point that is given in cells across and down. */
    public static CloseUp of(BoardPicture picture, Rectangle area, int cell, Point2D middle) {
        Rectangle window = windowOf(picture, area);
        Rectangle2D extent = picture.extent();
        int border = new BoardMetrics(picture.shape, 0, 0, cell).thick();
        int left = originOf(
                window.x,
                window.width,
                cell * extent.getMinX() - border,
                cell * extent.getMaxX() + border,
                cell * middle.getX());
        int top = originOf(
                window.y,
                window.height,
                cell * extent.getMinY() - border,
                cell * extent.getMaxY() + border,
                cell * middle.getY());
        return new CloseUp(area, window, extent, new BoardMetrics(picture.shape, left, top, cell));
    }

    public static Rectangle windowOf(BoardPicture picture, Rectangle area) {
        int labels = BoardMetrics.labelRoom(picture, area);
        int bars = Math.min(area.width, area.height) / 60;
        return new Rectangle(area.x + labels, area.y + labels, area.width - labels - bars, area.height - labels - bars);
    }

    /** Returns the part that shows, in cells. */
    public Rectangle2D shown() {
        double cell = metrics.cell();
        return new Rectangle2D.Double(
                (window.x - metrics.left()) / cell,
                (window.y - metrics.top()) / cell,
                window.width / cell,
                window.height / cell);
    }

    /** Along one axis: the board never leaves an edge of the window bare, unless it is the shorter. */
    private static int originOf(int start, int length, double least, double most, double middle) {
        double half = length / 2.0;
        double reached =
                most - least <= length ? (least + most) / 2 : Math.max(least + half, Math.min(most - half, middle));
        return (int) Math.round(start + half - reached);
    }
}
