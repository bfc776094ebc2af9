package sudoku.render.paint;

import java.awt.Font;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import sudoku.engine.board.Symbols;
import sudoku.render.paint.Palette.Ink;

/** Digits. Each state has a shape as well as a colour: bold givens, zigzag clashes, slashed mistakes. */
final class DigitLayer {

    static final double DIGIT_SIZE = 0.56;
    /** In cells of fewer pixels, digits take up more of the room, to stay legible. */
    static final int SMALL_CELL = 26;

    private final Painting painting;
    private final BoardPicture picture;
    private final Numerals givens;
    private final Numerals entries;

    private final float sameDigitRadius;

    private DigitLayer(Painting painting) {
        this.painting = painting;
        this.picture = painting.picture();
        double digitSize = painting.metrics().cell() < SMALL_CELL ? 0.7 : DIGIT_SIZE;
        this.givens = new Numerals(painting, Typeface.bold(painting.share(digitSize)));
        this.entries = new Numerals(painting, Typeface.regular(painting.share(digitSize)));
        this.sameDigitRadius =
                painting.share(picture.isCrowded() ? 0.29 : picture.symbols == Symbols.PICTURES ? 0.43 : 0.37);
    }

    static void paint(Painting painting) {
        DigitLayer layer = new DigitLayer(painting);
        for (int cell = 0; cell < painting.cellCount(); cell++) {
            if (painting.shows(cell)) {
                layer.paintCell(cell);
            }
        }
    }

    private void paintCell(int cell) {
        if (cell == picture.cursor && picture.firstFigure != 0) {
            Font font = Typeface.regular(painting.share(DIGIT_SIZE));
            painting.write(picture.firstFigure + "_", painting.metrics().centreOf(cell), font, Ink.CURSOR);
            return;
        }
        if (picture.digitAt(cell) != 0) {
            paintDigit(cell, picture.digitAt(cell));
        }
    }

    private void paintDigit(int cell, int digit) {
        Point2D centre = painting.metrics().centreOf(cell);
        centre.setLocation(centre.getX(), centre.getY() + CageLayer.growthOfSums(painting));
        if (digit == picture.sameDigit && !picture.isWrong(cell)) {
            painting.fill(Painting.circle(centre, sameDigitRadius), Ink.SAME_DIGIT);
        }
        boolean given = picture.isGiven(cell);
        Ink ink = picture.isClashing(cell) || picture.isWrong(cell) ? Ink.ERROR : Ink.ENTRY;
        (given ? givens : entries).write(digit, centre, given ? Ink.GIVEN : ink);
        if (picture.isWrong(cell)) {
            slash(centre);
        } else if (picture.isClashing(cell)) {
            underline(centre);
        }
    }

    private void slash(Point2D centre) {
        double half = painting.share(0.3);
        painting.draw(
                new Line2D.Double(
                        centre.getX() - half, centre.getY() + half, centre.getX() + half, centre.getY() - half),
                Ink.ERROR,
                painting.share(0.035));
    }

    private void underline(Point2D centre) {
        double tooth = painting.share(0.075);
        double y = centre.getY() + painting.share(0.29);
        Path2D zigzag = new Path2D.Double();
        zigzag.moveTo(centre.getX() - 3 * tooth, y);
        for (int i = 1; i <= 6; i++) {
            zigzag.lineTo(centre.getX() + (i - 3) * tooth, y + (i % 2) * tooth);
        }
        painting.draw(zigzag, Ink.ERROR, painting.share(0.04));
    }
}
