package sudoku.render.paint;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Arc2D;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import sudoku.engine.board.Picture;

/** The pictures that can stand for digits. Each has an outline of its own, so none depends on its colour. */
public final class Pictograms {
    /** Each fits a square from -1 to 1. */
    private static final List<Shape> SHAPES =
            Stream.of(Picture.values()).map(Pictograms::shapeOf).toList();

    private Pictograms() {}

    /** Returns a digit's picture, as wide and high as {@code side}. */
    public static Shape of(int digit, Point2D centre, double side) {
        AffineTransform place = new AffineTransform(side / 2, 0, 0, side / 2, centre.getX(), centre.getY());
        return place.createTransformedShape(SHAPES.get(digit - 1));
    }

    private static Shape shapeOf(Picture picture) {
        return switch (picture) {
            case CIRCLE -> disc(0, 0, 0.9);
            case SQUARE -> new Rectangle2D.Double(-0.8, -0.8, 1.6, 1.6);
            case TRIANGLE -> polygon(0, -0.92, 1, 0.82, -1, 0.82);
            case HEART -> heart();
            case DIAMOND -> polygon(0, -1.05, 0.72, 0, 0, 1.05, -0.72, 0);
            case SUN -> sun();
            case FISH -> union(new Ellipse2D.Double(-1.05, -0.55, 1.6, 1.1), polygon(0.25, 0, 1.05, -0.6, 1.05, 0.6));
            case CLOVER ->
                union(
                        disc(0, -0.52, 0.45),
                        disc(-0.52, 0.18, 0.45),
                        disc(0.52, 0.18, 0.45),
                        disc(0, 0, 0.3),
                        polygon(0, 0, 0.25, 1, -0.25, 1));
            case RAINBOW -> rainbow();
        };
    }

    private static Shape heart() {
        Path2D heart = new Path2D.Double();
        heart.moveTo(0, 0.95);
        heart.curveTo(-1.75, -0.3, -0.6, -1.4, 0, -0.48);
        heart.curveTo(0.6, -1.4, 1.75, -0.3, 0, 0.95);
        heart.closePath();
        return heart;
    }

    private static Shape sun() {
        double[] points = new double[32];
        for (int i = 0; i < points.length / 2; i++) {
            double radius = i % 2 == 0 ? 1.08 : 0.6;
            points[2 * i] = radius * Math.sin(i * Math.PI / 8);
            points[2 * i + 1] = radius * Math.cos(i * Math.PI / 8);
        }
        return polygon(points);
    }

    private static Shape rainbow() {
        Area arch = new Area(new Arc2D.Double(-1.02, -0.72, 2.04, 2.7, 0, 180, Arc2D.CHORD));
        arch.subtract(new Area(new Ellipse2D.Double(-0.44, -0.1, 0.88, 1.5)));
        return arch;
    }

    private static Shape disc(double x, double y, double radius) {
        return Painting.circle(new Point2D.Double(x, y), radius);
    }

    private static Shape polygon(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        path.closePath();
        return path;
    }

    private static Shape union(Shape... parts) {
        Area whole = new Area();
        Stream.of(parts).map(Area::new).forEach(whole::add);
        return whole;
    }
}
