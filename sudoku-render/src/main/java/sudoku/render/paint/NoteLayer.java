package sudoku.render.paint;

import java.awt.Font;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Symbols;
import sudoku.engine.puzzle.Candidate;
import sudoku.render.paint.Palette.Ink;

/** Notes. Centre notes have fixed places, except in a cell that has corner notes too, where they close up in a line. */
final class NoteLayer {
    /** A digit's width, as a share of the font's size. */
    private static final double DIGIT_WIDTH = 0.66;

    private final Painting painting;
    private final BoardPicture picture;
    private final NoteGrid grid;
    private final Map<Font, Numerals> numerals = new HashMap<>();
    private final Numerals usual;

    private NoteLayer(Painting painting) {
        this.painting = painting;
        this.picture = painting.picture();
        this.grid = painting.notes();
        this.usual = new Numerals(painting, Typeface.regular(painting.share(grid.fontSize())));
    }

    static void paint(Painting painting) {
        NoteLayer layer = new NoteLayer(painting);
        CellSet bare = StepLayer.cellsWithoutNotes(painting.picture().step);
        for (int cell = 0; cell < painting.cellCount(); cell++) {
            if (painting.shows(cell)
                    && !bare.contains(cell)
                    && (cell != layer.picture.cursor || layer.picture.firstFigure == 0)) {
                layer.paintCell(cell);
            }
        }
    }

    private void paintCell(int cell) {
        if (picture.cornersAt(cell) != 0) {
            paintWithCorners(cell);
            return;
        }
        for (int digit : Digits.toList(picture.notesAt(cell))) {
            paintNote(cell, digit, painting.centreOf(new Candidate(cell, digit)), usual, Ink.NOTE);
        }
        for (int digit : Digits.toList(picture.struckAt(cell))) {
            Point2D centre = painting.centreOf(new Candidate(cell, digit));
            usual.write(digit, centre, Ink.NOTE);
            strike(centre);
        }
    }

    /** Corner notes are bold. Past four, they fill in along the top and the bottom. */
    private void paintWithCorners(int cell) {
        List<Integer> corners = Digits.toList(picture.cornersAt(cell));
        int columns = Math.max(2, (corners.size() + 1) / 2);
        Numerals bold = fitting(columns, true);
        for (int i = 0; i < corners.size(); i++) {
            double margin = 0.5 / Math.max(3, columns);
            double across = margin + (1 - 2 * margin) * (i % columns) / (columns - 1);
            paintNote(cell, corners.get(i), pointIn(cell, across, i < columns ? 1.0 / 6 : 5.0 / 6), bold, Ink.ENTRY);
        }
        List<Integer> centres = Digits.toList(picture.notesAt(cell));
        for (int i = 0; i < centres.size(); i++) {
            double across = 0.5
                    + (i - (centres.size() - 1) / 2.0)
                            * sizeFor(centres.size())
                            * widthOfNote()
                            / grid.area().getWidth();
            paintNote(cell, centres.get(i), pointIn(cell, across, 0.5), fitting(centres.size(), false), Ink.NOTE);
        }
    }

    private double widthOfNote() {
        return picture.symbols == Symbols.PICTURES || picture.shape.size() > 9 ? 2 * DIGIT_WIDTH : DIGIT_WIDTH;
    }

    private double sizeFor(int inALine) {
        return Math.min(grid.fontSize(), grid.area().getWidth() / inALine / widthOfNote());
    }

    private Numerals fitting(int inALine, boolean bold) {
        float size = painting.share(sizeFor(inALine));
        return numerals.computeIfAbsent(
                bold ? Typeface.bold(size) : Typeface.regular(size), font -> new Numerals(painting, font));
    }

    private Point2D pointIn(int cell, double across, double down) {
        Rectangle2D area = grid.area();
        return painting.metrics()
                .pointAt(
                        picture.shape.rowOf(cell) + area.getY() + down * area.getHeight(),
                        picture.shape.columnOf(cell) + area.getX() + across * area.getWidth());
    }

    private void paintNote(int cell, int digit, Point2D centre, Numerals font, Ink ink) {
        int colour = picture.markup().colourOf(cell, digit);
        if (colour != 0) {
            Shape mark = ColourMarks.shapeOf(colour, centre, painting.share(grid.radius()));
            painting.fill(mark, ColourMarks.hueOf(colour, painting.palette()));
            painting.draw(mark, Ink.NOTE, painting.share(0.012));
        } else if (digit == picture.sameDigit) {
            painting.fill(Painting.circle(centre, painting.share(grid.radius())), Ink.SAME_DIGIT);
        }
        font.write(digit, centre, colour != 0 || digit == picture.sameDigit ? Ink.GIVEN : ink);
    }

    private void strike(Point2D centre) {
        double half = painting.share(grid.fontSize() / 2);
        double y = Math.floor(centre.getY()) + 0.5;
        painting.draw(
                new Line2D.Double(centre.getX() - half, y, centre.getX() + half, y), Ink.ERROR, painting.share(0.016));
    }
}
