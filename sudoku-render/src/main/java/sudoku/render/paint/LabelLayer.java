package sudoku.render.paint;

import java.awt.Font;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import sudoku.api.Colour;
import sudoku.engine.board.BoardShape;
import sudoku.render.paint.Palette.Ink;

/** Row letters and column numbers, and on an enlarged board the bars that tell which part of it shows. */
final class LabelLayer {
    private LabelLayer() {}

    static void paintBesideBoard(Painting painting) {
        if (painting.picture().labelled) {
            BoardMetrics metrics = painting.metrics();
            Rectangle2D extent = painting.picture().extent();
            Point2D corner = metrics.pointAt(extent.getY(), extent.getX());
            Rectangle2D board = new Rectangle2D.Double(
                    corner.getX(),
                    corner.getY(),
                    extent.getWidth() * metrics.cell(),
                    extent.getHeight() * metrics.cell());
            paintLabels(painting, board);
        }
    }

    static void paintAround(Painting painting, CloseUp closeUp) {
        Rectangle window = closeUp.window();
        painting.smooth(false);
        painting.draw(window, Ink.THIN_LINE, 1);
        painting.smooth(true);
        if (painting.picture().labelled) {
            paintLabels(painting, window);
        }
        Rectangle2D extent = closeUp.extent();
        Rectangle2D shown = closeUp.shown().createIntersection(extent);
        float width = (float) (closeUp.area().getMaxX() - window.getMaxX()) / 2;
        double across = window.width / extent.getWidth();
        double down = window.height / extent.getHeight();
        Rectangle2D bars = new Rectangle2D.Double(
                window.x + (shown.getX() - extent.getX()) * across,
                window.y + (shown.getY() - extent.getY()) * down,
                shown.getWidth() * across,
                shown.getHeight() * down);
        double x = window.getMaxX() + width * 1.3;
        double y = window.getMaxY() + width * 1.3;
        painting.draw(
                new Line2D.Double(bars.getMinX(), y, bars.getMaxX(), y),
                painting.palette().of(Colour.GREY),
                width);
        painting.draw(
                new Line2D.Double(x, bars.getMinY(), x, bars.getMaxY()),
                painting.palette().of(Colour.GREY),
                width);
    }

    private static void paintLabels(Painting painting, Rectangle2D frame) {
        BoardMetrics metrics = painting.metrics();
        double side = Math.max(frame.getWidth(), frame.getHeight());
        Font font = Typeface.regular((float) Math.min(side * 0.025, metrics.cell() * 0.52));
        double away = side * 0.027;
        for (int column = 0; column < metrics.shape().columns(); column++) {
            double x = metrics.pointAt(0, column + 0.5).getX();
            if (x > frame.getMinX() && x < frame.getMaxX()) {
                painting.write(
                        BoardShape.columnName(column), new Point2D.Double(x, frame.getY() - away), font, Ink.LABEL);
            }
        }
        for (int row = 0; row < metrics.shape().rows(); row++) {
            double y = metrics.pointAt(row + 0.5, 0).getY();
            if (y > frame.getMinY() && y < frame.getMaxY()) {
                painting.write(
                        painting.picture().cellNames.ofRow(row),
                        new Point2D.Double(frame.getX() - away, y),
                        font,
                        Ink.LABEL);
            }
        }
    }
}
