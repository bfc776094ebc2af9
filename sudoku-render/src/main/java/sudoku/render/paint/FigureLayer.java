package sudoku.render.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Marking;

/** Draws the figures of clues, extra houses and drawings, but for cages, whose dashes need whole pixels. */
final class FigureLayer {
    /** The width, in cells, above which digits are read on a line rather than beside it. */
    static final double THIN = 0.09;

    /** Our typeface is wider than the one that drawings were made with. */
    private static final float NARROWER_TYPE = 0.93f;

    private static final double WAVELENGTH = 0.45;
    private static final double WAVE_HEIGHT = 0.07;
    private static final double DOT_SPACING = 0.2;
    private static final double SHADING_INSET = 0.07;
    private static final double LARGEST_LABEL = 0.32;

    private final Painting painting;
    private final Marking marking;
    private final Figure figure;
    private final List<Point2D> points;

    private FigureLayer(Painting painting, Marking marking, Figure figure) {
        this.painting = painting;
        this.marking = marking;
        this.figure = figure;
        // The middle of a line one pixel wide is half a pixel in.
        double shift = figure.isOverTheGrid()
                ? painting.metrics().thin() % 2 / 2.0 / painting.metrics().cell()
                : 0;
        this.points = figure.spots().stream()
                .map(spot -> painting.metrics().pointAt(spot.row() + shift, spot.column() + shift))
                .toList();
    }

    /** Houses come first, and then the broadest clues, so that none hides a narrower one. */
    static void paintUnderGrid(Painting painting) {
        paint(painting, painting.picture().drawing, false);
        painting.picture().markings.stream()
                .sorted(Comparator.comparingDouble(FigureLayer::breadthOf).reversed())
                .forEach(marking -> paint(painting, marking, false));
    }

    static void paintOverGrid(Painting painting) {
        paint(painting, painting.picture().drawing, true);
        painting.picture().markings.forEach(marking -> paint(painting, marking, true));
    }

    private static void paint(Painting painting, Marking marking, boolean over) {
        for (Figure figure : marking.figures()) {
            if (figure.isOverTheGrid() == over && !Marking.isFence(figure)) {
                new FigureLayer(painting, marking, figure).paint();
            }
        }
    }

    private static double breadthOf(Marking marking) {
        double breadth = marking.isHouse() ? Double.MAX_VALUE : 0;
        for (Figure figure : marking.figures()) {
            double solid = figure.fill().equals(Colour.NONE) ? 0 : figure.height();
            breadth = Math.max(breadth, figure.form() == Figure.Form.OUTLINE ? 1 : solid + figure.lineWidth());
        }
        return breadth;
    }

    private void paint() {
        switch (figure.form()) {
            case PATH -> paintPath();
            case DISC, BOX -> {
                paintBody(body(), true);
                paintIfBlackOrWhite();
                paintLabel();
            }
            case OUTLINE -> {
                CellSet cells = painting.picture().shape.cellsAt(figure.spots());
                // Beside cages, a dashed edge would make shading look like one more of them.
                paintBody(
                        painting.metrics().outlineOf(cells, Math.round(painting.share(SHADING_INSET))),
                        !painting.picture().hasCages);
            }
            case TEXT -> paintText();
        }
    }

    /** A drawing's text is a shape like its others, so that it can turn, and lie under later figures on paper too. */
    private void paintText() {
        boolean onBlackOrWhite = painting.picture().blackAndWhite.contains(figure);
        Color colour = onBlackOrWhite ? trueColour() : painting.strokeColourOf(marking, figure.fill());
        float size = painting.share(figure.height());
        if (!marking.cells().isEmpty() && figure.angle() == 0) {
            painting.write(painting.shape(figure.text(), Typeface.bold(size)), points.get(0), colour);
        } else {
            boolean published = figure.fill().argb().isPresent();
            Font font = published ? Typeface.regular(size * NARROWER_TYPE) : Typeface.bold(size);
            Shape letters = turned(painting.outline(painting.shape(figure.text(), font), points.get(0)));
            if (DrawingLayer.isDark(figure.fill()) && !onBlackOrWhite) {
                // Setters count on this rim, and put letters on their lines.
                painting.draw(letters, painting.palette().tint(0), size * 0.1f);
            }
            painting.fill(letters, colour);
        }
    }

    /** Paints a body again in its true colour. A dot or a circle needs a rim on a board of its own colour. */
    private void paintIfBlackOrWhite() {
        if (painting.picture().blackAndWhite.contains(figure)) {
            painting.fill(body(), trueColour());
            if (figure.form() == Figure.Form.DISC || BlackAndWhite.isDot(figure)) {
                Color rim =
                        figure.lineColour().equals(Colour.NONE) ? painting.colourOf(marking, Colour.INK) : lineColour();
                painting.draw(body(), rim, painting.share(Math.max(0.02, figure.lineWidth())));
            }
        }
    }

    private Color trueColour() {
        return new Color(figure.fill().argb().orElse(0xFF808080), true);
    }

    private void paintPath() {
        if (figure.stroke() == Figure.Stroke.DOTTED && figure.fill().equals(Colour.NONE)) {
            float radius = painting.share(figure.lineWidth()) / 2;
            along(DOT_SPACING, 1, 0).forEach(dot -> painting.fill(Painting.circle(dot, radius), lineColour()));
        } else {
            paintBody(
                    through(figure.stroke() == Figure.Stroke.WAVY ? along(WAVELENGTH, 10, WAVE_HEIGHT) : points), true);
        }
        Point2D tip = points.get(points.size() - 1);
        Point2D from = points.stream().filter(point -> !point.equals(tip)).reduce(tip, (earlier, later) -> later);
        if (figure.head() > 0 && !tip.equals(from)) {
            Shape head = Painting.chevron(tip, from, painting.share(figure.head()), 0.8);
            painting.draw(head, lineColour(), painting.share(figure.lineWidth()));
        }
    }

    private void paintBody(Shape shape, boolean withLine) {
        if (!figure.fill().equals(Colour.NONE)) {
            // A solid grey is a rim, such as the one under a thermometer's bulb.
            boolean isRim = figure.fill().equals(Colour.GREY);
            painting.fill(
                    shape,
                    isRim ? painting.strokeColourOf(marking, Colour.GREY) : painting.colourOf(marking, figure.fill()));
        }
        if (withLine && !figure.lineColour().equals(Colour.NONE) && figure.lineWidth() > 0) {
            float width = painting.share(figure.lineWidth());
            if (figure.stroke() == Figure.Stroke.DASHED || figure.stroke() == Figure.Stroke.DOTTED) {
                painting.drawDashed(shape, lineColour(), width);
            } else {
                painting.draw(shape, lineColour(), width);
            }
        }
    }

    /** Three words or more take two lines, as the digits of a quadruple do. */
    private void paintLabel() {
        List<String> words = List.of(figure.text().split(" ", -1));
        int half = words.size() > 2 ? (words.size() + 1) / 2 : words.size();
        List<String> lines = Stream.of(words.subList(0, half), words.subList(half, words.size()))
                .map(line -> String.join(" ", line))
                .filter(line -> !line.isEmpty())
                .toList();
        // A space is about half as wide as a figure.
        double longest = lines.stream()
                .mapToDouble(line -> (line.length() + line.replace(" ", "").length()) / 2.0)
                .max()
                .orElse(1);
        double room = figure.width() * (figure.form() == Figure.Form.DISC ? 1.15 : 1.3);
        double size =
                Math.min(Math.min(LARGEST_LABEL, room / longest), figure.height() * (lines.size() > 1 ? 0.38 : 0.76));
        // On white or black, the theme's ink might not show.
        Color ink = figure.fill().equals(Colour.BLACK)
                ? painting.colourOf(marking, Colour.WHITE)
                : figure.fill().equals(Colour.WHITE)
                        ? painting.colourOf(marking, Colour.BLACK)
                        : painting.strokeColourOf(marking, Colour.INK);
        for (int i = 0; i < lines.size(); i++) {
            double down = painting.share(size) * 0.98 * (i - (lines.size() - 1) / 2.0);
            painting.write(
                    painting.shape(lines.get(i), Typeface.bold(painting.share(size))),
                    new Point2D.Double(points.get(0).getX(), points.get(0).getY() + down),
                    ink);
        }
    }

    private Color lineColour() {
        return figure.lineWidth() > THIN && figure.lineColour().argb().isPresent()
                ? painting.colourOf(marking, figure.lineColour())
                : painting.strokeColourOf(marking, figure.lineColour());
    }

    private Shape body() {
        Point2D centre = points.get(0);
        double width = painting.share(figure.width());
        double height = painting.share(figure.height());
        double round = figure.form() == Figure.Form.DISC ? Math.min(width, height) : 0;
        return turned(new RoundRectangle2D.Double(
                centre.getX() - width / 2, centre.getY() - height / 2, width, height, round, round));
    }

    private Shape turned(Shape upright) {
        Point2D centre = points.get(0);
        return AffineTransform.getRotateInstance(Math.toRadians(figure.angle()), centre.getX(), centre.getY())
                .createTransformedShape(upright);
    }

    /** Returns points along the path, which swing to either side of it. Each stretch has a whole number of periods. */
    private List<Point2D> along(double period, int pointsAPeriod, double swing) {
        List<Point2D> curve = new ArrayList<>(points.subList(0, 1));
        for (int i = 1; i < points.size(); i++) {
            Point2D from = points.get(i - 1);
            Point2D to = points.get(i);
            double length = from.distance(to);
            long steps = pointsAPeriod * (long) Math.ceil(length / painting.share(period) - 0.45);
            for (int step = 1; step <= steps; step++) {
                Point2D point = Painting.towards(from, to, length * step / steps);
                double aside = Math.sin(2 * Math.PI * step / pointsAPeriod)
                        * painting.metrics().cell()
                        * swing
                        / length;
                curve.add(new Point2D.Double(
                        point.getX() + (to.getY() - from.getY()) * aside,
                        point.getY() - (to.getX() - from.getX()) * aside));
            }
        }
        return curve;
    }

    private static Path2D through(List<Point2D> points) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        path.moveTo(points.get(0).getX(), points.get(0).getY());
        points.stream().skip(1).forEach(point -> path.lineTo(point.getX(), point.getY()));
        return path;
    }
}
