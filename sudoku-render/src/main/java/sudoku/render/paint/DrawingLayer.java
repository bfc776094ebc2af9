package sudoku.render.paint;

import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Area;
import java.util.List;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Marking;
import sudoku.engine.published.Footprint;
import sudoku.engine.text.Message;

/** A published drawing, in its setter's order, and the fog that hides it. */
final class DrawingLayer {
    /** Digits need a rim to be read on anything darker than this. */
    private static final double DARK = 0.55;

    private DrawingLayer() {}

    /** A drawing belongs to no clue, so it never turns red, and recedes under every hint. */
    static Marking markingOf(List<Figure> drawing) {
        return new Marking(List.of(), Message.verbatim(""), drawing, false);
    }

    /** Returns the cells in which a drawing is so dark that digits would be lost on it. */
    static CellSet darkCells(List<Figure> drawing, BoardShape shape) {
        return drawing.stream()
                .filter(figure ->
                        isDark(figure.fill()) || (figure.lineWidth() > FigureLayer.THIN && isDark(figure.lineColour())))
                .map(figure -> Footprint.of(figure).cellsOn(shape))
                .reduce(CellSet.EMPTY, CellSet::or);
    }

    /** Paints figures wherever there is no fog. */
    static void whereLit(Painting painting, Runnable paint) {
        CellSet fog = painting.picture().fog;
        Shape before = painting.g().getClip();
        if (!fog.isEmpty()) {
            BoardMetrics metrics = painting.metrics();
            Rectangle all = new Rectangle(metrics.left(), metrics.top(), 0, 0);
            all.grow(4 * metrics.side(), 4 * metrics.side());
            Area lit = new Area(all);
            lit.subtract(metrics.outlineOf(fog, 0));
            painting.g().clip(lit);
        }
        paint.run();
        painting.g().setClip(before);
    }

    static boolean isDark(Colour colour) {
        Color exact = new Color(colour.argb().orElse(0), true);
        return 1 - (1 - ExactColours.brightnessOf(exact)) * exact.getAlpha() / 255 < DARK;
    }
}
