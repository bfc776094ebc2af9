package sudoku.render.paint;

import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.util.List;
import sudoku.api.CellPair;
import sudoku.api.Colour;
import sudoku.engine.board.BoardShape;

/** Cells that must differ, joined by a thin curve with a dot at each end. The ends keep clear of the digits. */
final class PairLayer {
    private PairLayer() {}

    static void paint(Painting painting) {
        BoardShape shape = painting.picture().shape;
        for (CellPair pair : painting.picture().differing) {
            Point2D one = painting.metrics().centreOf(shape.indexOf(pair.first()));
            Point2D other = painting.metrics().centreOf(shape.indexOf(pair.second()));
            Point2D bend = new Point2D.Double(
                    (one.getX() + other.getX()) / 2 + (other.getY() - one.getY()) / 8,
                    (one.getY() + other.getY()) / 2 - (other.getX() - one.getX()) / 8);
            Point2D start = Painting.towards(one, bend, painting.share(0.32));
            Point2D end = Painting.towards(other, bend, painting.share(0.32));
            painting.draw(
                    new QuadCurve2D.Double(
                            start.getX(), start.getY(), bend.getX(), bend.getY(), end.getX(), end.getY()),
                    painting.palette().of(Colour.GREY),
                    painting.share(0.02));
            List.of(start, end)
                    .forEach(dot -> painting.fill(
                            Painting.circle(dot, painting.share(0.055)),
                            painting.palette().of(Colour.GREY)));
        }
    }
}
