package sudoku.render.paint;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sudoku.api.Colour;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Marking;
import sudoku.engine.puzzle.Candidate;
import sudoku.render.paint.Palette.Ink;

/** One painting in progress, with the strokes that the layers share. */
final class Painting {
    /** The height of a digit, as a share of the font's size. */
    private static final double DIGIT_HEIGHT = 0.727;

    private static final Set<Colour> HUELESS = Set.of(Colour.INK, Colour.PENCIL, Colour.GREY);

    private final Graphics2D g;
    private final BoardMetrics metrics;
    private final BoardPicture picture;
    private final Palette palette;
    private final NoteGrid notes;
    private final @Nullable Rectangle clip;
    private final CellSet stepCells;

    /** Paints on a copy of the graphics, which the caller disposes of. */
    Painting(Graphics2D graphics, BoardMetrics metrics, BoardPicture picture, Palette palette) {
        this.g = (Graphics2D) graphics.create();
        this.metrics = metrics;
        this.picture = picture;
        this.palette = palette;
        this.notes = NoteGrid.of(picture);
        this.clip = g.getClipBounds();
        this.stepCells = picture.stepCells();
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    }

    static Shape circle(Point2D centre, double radius) {
        return new Ellipse2D.Double(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
    }

    /** Returns an open arrowhead whose barbs lie {@code length} towards {@code from}, and {@code spread} times that aside. */
    static Path2D chevron(Point2D tip, Point2D from, double length, double spread) {
        Point2D neck = towards(tip, from, length);
        double barbX = (tip.getY() - neck.getY()) * spread;
        double barbY = (neck.getX() - tip.getX()) * spread;
        Path2D head = new Path2D.Double();
        head.moveTo(neck.getX() + barbX, neck.getY() + barbY);
        head.lineTo(tip.getX(), tip.getY());
        head.lineTo(neck.getX() - barbX, neck.getY() - barbY);
        return head;
    }

    static Point2D towards(Point2D from, Point2D to, double length) {
        double share = length / from.distance(to);
        return new Point2D.Double(
                from.getX() + (to.getX() - from.getX()) * share, from.getY() + (to.getY() - from.getY()) * share);
    }

    Graphics2D g() {
        return g;
    }

    BoardMetrics metrics() {
        return metrics;
    }

    BoardPicture picture() {
        return picture;
    }

    Palette palette() {
        return palette;
    }

    NoteGrid notes() {
        return notes;
    }

    int cellCount() {
        return picture.regions.length;
    }

    /** Tells whether a cell is drawn and in sight. Most of an enlarged board is not. */
    boolean shows(int cell) {
        return picture.regions[cell] != BoardPicture.ABSENT
                && (clip == null || clip.intersects(metrics.boundsOf(cell)));
    }

    /** Tells whether the units are finer than pixels, as they are on paper. */
    boolean isScaled() {
        return g.getTransform().getScaleX() < 1;
    }

    Point2D centreOf(Candidate note) {
        return notes.centreOf(note, metrics);
    }

    /** Returns a length as a share of a cell's side, but at least a pixel. */
    float share(double ofCell) {
        return (float) Math.max(1, metrics.cell() * ofCell);
    }

    /** Returns the colour of a clue. Under a step's diagram, the clues that it does not touch recede. */
    Color colourOf(Marking marking, Colour colour) {
        return receding(marking, palette.groundOf(colour));
    }

    /** Returns the colour of a clue's text or line. One that has no hue turns red when the digits break the clue. */
    Color strokeColourOf(Marking marking, Colour colour) {
        boolean alarms = HUELESS.contains(colour) && picture.broken.contains(marking);
        return receding(marking, alarms ? palette.of(Ink.ERROR) : palette.of(colour));
    }

    private Color receding(Marking marking, Color full) {
        boolean recedes =
                picture.step != null && !marking.isHouse() && !marking.area().intersects(stepCells);
        return recedes ? palette.faded(full) : full;
    }

    void fill(Shape shape, Ink ink) {
        fill(shape, palette.of(ink));
    }

    void fill(Shape shape, Color colour) {
        g.setColor(colour);
        g.fill(shape);
    }

    /** Whole pixels look the same without smoothing, and fill several times faster. */
    void smooth(boolean on) {
        g.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                on ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    void fillPixels(Rectangle bounds) {
        g.fillRect(bounds.x, bounds.y, bounds.width, bounds.height);
    }

    void draw(Shape shape, Ink ink, float width) {
        draw(shape, palette.of(ink), width);
    }

    void draw(Shape shape, Color colour, float width) {
        g.setColor(colour);
        g.setStroke(new BasicStroke(width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(shape);
    }

    void drawDashed(Shape shape, Color colour, float width) {
        g.setColor(colour);
        float[] dashes = {share(0.1), share(0.07)};
        g.setStroke(new BasicStroke(width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        g.draw(shape);
    }

    void write(String text, Point2D centre, Font font, Ink ink) {
        write(shape(text, font), centre, palette.of(ink));
    }

    GlyphVector shape(String text, Font font) {
        return font.createGlyphVector(g.getFontRenderContext(), text);
    }

    void write(GlyphVector glyphs, Point2D centre, Color colour) {
        Point start = startOf(glyphs, centre);
        g.setColor(colour);
        picture.lettering.draw(g, glyphs, start.x, start.y);
    }

    Shape outline(GlyphVector glyphs, Point2D centre) {
        Point start = startOf(glyphs, centre);
        return glyphs.getOutline(start.x, start.y);
    }

    private static Point startOf(GlyphVector glyphs, Point2D centre) {
        double width = glyphs.getGlyphPosition(glyphs.getNumGlyphs()).getX();
        return new Point((int) Math.round(centre.getX() - width / 2), (int)
                Math.round(centre.getY() + glyphs.getFont().getSize2D() * DIGIT_HEIGHT / 2));
    }
}
