package sudoku.app.paint;

import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import sudoku.app.paint.Palette.Ink;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Digits;

/** Digits and notes. Each state has a shape as well as a colour: bold givens, zigzag clashes, slashed mistakes. */
final class DigitLayer {
    static final double NOTE_SIZE = 0.235;
    static final double DIGIT_SIZE = 0.56;
    /** In cells of fewer pixels, digits take up more of the room, to stay legible. */
    private static final int SMALL_CELL = 26;

    private final Sheet sheet;
    private final BoardPicture picture;
    private final Numerals givens;
    private final Numerals entries;
    private final Numerals notes;

    private DigitLayer(Sheet sheet) {
        this.sheet = sheet;
        this.picture = sheet.picture();
        double digitSize = sheet.metrics().cell() < SMALL_CELL ? 0.7 : DIGIT_SIZE;
        this.givens = new Numerals(sheet, Typeface.bold(sheet.share(digitSize)));
        this.entries = new Numerals(sheet, Typeface.regular(sheet.share(digitSize)));
        this.notes = new Numerals(sheet, Typeface.regular(sheet.share(NOTE_SIZE)));
    }

    static void paint(Sheet sheet) {
        DigitLayer layer = new DigitLayer(sheet);
        for (int cell = 0; cell < sheet.cellCount(); cell++) {
            if (sheet.picture().regions[cell] != BoardPicture.ABSENT) {
                layer.paintCell(cell);
            }
        }
    }

    private void paintCell(int cell) {
        if (picture.digitAt(cell) != 0) {
            paintDigit(cell, picture.digitAt(cell));
        }
        for (int digit : Digits.toList(picture.notesAt(cell))) {
            Point2D centre = sheet.metrics().centreOf(new Candidate(cell, digit));
            if (digit == picture.sameDigit) {
                sheet.fill(Sheet.circle(centre, sheet.metrics().noteRadius()), Ink.SAME_DIGIT);
            }
            notes.write(digit, centre, digit == picture.sameDigit ? Ink.GIVEN : Ink.NOTE);
        }
        for (int digit : Digits.toList(picture.struckAt(cell))) {
            Point2D centre = sheet.metrics().centreOf(new Candidate(cell, digit));
            notes.write(digit, centre, Ink.NOTE);
            strike(centre);
        }
    }

    private void paintDigit(int cell, int digit) {
        Point2D centre = sheet.metrics().centreOf(cell);
        if (digit == picture.sameDigit && !picture.isWrong(cell)) {
            sheet.fill(Sheet.circle(centre, sheet.share(0.37)), Ink.SAME_DIGIT);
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

    private void strike(Point2D centre) {
        double half = sheet.share(0.12);
        double y = Math.floor(centre.getY()) + 0.5;
        sheet.draw(new Line2D.Double(centre.getX() - half, y, centre.getX() + half, y), Ink.ERROR, sheet.share(0.016));
    }

    private void slash(Point2D centre) {
        double half = sheet.share(0.3);
        sheet.draw(
                new Line2D.Double(
                        centre.getX() - half, centre.getY() + half, centre.getX() + half, centre.getY() - half),
                Ink.ERROR,
                sheet.share(0.035));
    }

    private void underline(Point2D centre) {
        double tooth = sheet.share(0.075);
        double y = centre.getY() + sheet.share(0.29);
        Path2D zigzag = new Path2D.Double();
        zigzag.moveTo(centre.getX() - 3 * tooth, y);
        for (int i = 1; i <= 6; i++) {
            zigzag.lineTo(centre.getX() + (i - 3) * tooth, y + (i % 2) * tooth);
        }
        sheet.draw(zigzag, Ink.ERROR, sheet.share(0.04));
    }
}
