package sudoku.render.paint;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.render.paint.Palette.Ink;

/** The colours that mark cells and notes. Each has a shape as well as a hue, so that nobody has to go by hue alone. */
public final class ColourMarks {
    private static final int[] CORNERS = {24, 3, 4, 4, 3, 5};
    private static final double[] EIGHTH_TURNS = {0, 0, 1, 0, 4, 0};

    /** Of the pieces' colours, those that look least like the selection and a mistake. */
    private static final int[] HUES = {0, 2, 1, 3, 5, 7};

    /** The side of a corner's badge, as a share of a cell. */
    private static final double BADGE = 0.075;

    private ColourMarks() {}

    /** Returns the shape of a colour, from 1. */
    public static Shape shapeOf(int colour, Point2D centre, double radius) {
        int corners = CORNERS[colour - 1];
        double reach = radius * (corners == 3 ? 1.3 : corners == 4 ? 1.2 : 1);
        Path2D shape = new Path2D.Double();
        for (int corner = 0; corner < corners; corner++) {
            double angle = Math.PI * (EIGHTH_TURNS[colour - 1] / 4 + 2.0 * corner / corners);
            double x = centre.getX() + reach * Math.sin(angle);
            double y = centre.getY() - reach * Math.cos(angle);
            if (corner == 0) {
                shape.moveTo(x, y);
            } else {
                shape.lineTo(x, y);
            }
        }
        shape.closePath();
        return shape;
    }

    public static Color hueOf(int colour, Palette palette) {
        return palette.piece(HUES[colour - 1]);
    }

    /** Returns a cell's colours, from the player or from the sets of a step. */
    static List<Integer> of(int cell, BoardPicture picture) {
        List<CellSet> sets =
                picture.step == null ? List.of() : picture.step.diagram().sets();
        for (int set = 0; set < sets.size(); set++) {
            if (sets.get(set).contains(cell)) {
                return List.of(set + 1);
            }
        }
        return picture.markup().coloursOf(cell);
    }

    /** Puts the shape of each of a cell's colours at the foot of its stripe, and outlines the cells with two candidates. */
    static void paintBadges(Painting painting) {
        for (int cell = 0; cell < painting.cellCount(); cell++) {
            List<Integer> colours = of(cell, painting.picture());
            Rectangle bounds = painting.metrics().boundsOf(cell);
            for (int i = 0; i < colours.size() && painting.shows(cell); i++) {
                double inset = painting.share(1.6 * BADGE);
                double stripe = (double) bounds.width / colours.size();
                double x = bounds.x + (i + 1) * stripe - Math.min(inset, stripe / 2);
                painting.fill(
                        shapeOf(
                                colours.get(i),
                                new Point2D.Double(x, bounds.getMaxY() - inset),
                                painting.share(0.8 * BADGE)),
                        Ink.NOTE);
            }
            if (painting.picture().pairs.contains(cell) && painting.shows(cell)) {
                double inset = painting.share(0.06);
                painting.draw(
                        new RoundRectangle2D.Double(
                                bounds.x + inset,
                                bounds.y + inset,
                                bounds.width - 2 * inset,
                                bounds.height - 2 * inset,
                                5 * inset,
                                5 * inset),
                        Ink.HINT_LINK,
                        painting.share(0.025));
            }
        }
    }
}
