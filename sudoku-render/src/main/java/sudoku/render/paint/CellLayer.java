package sudoku.render.paint;

import java.awt.Color;
import java.awt.Rectangle;
import sudoku.render.paint.Palette.Ink;

/** The cells' backgrounds. A highlight replaces the tint instead of mixing with it, so it reads as one band. */
final class CellLayer {
    private CellLayer() {}

    static void paint(Painting painting) {
        for (int cell = 0; cell < painting.cellCount(); cell++) {
            Color colour = colourOf(cell, painting.picture(), painting.palette());
            // Paper is white already.
            if (painting.shows(cell) && !(painting.isScaled() && colour.equals(Color.WHITE))) {
                painting.g().setColor(colour);
                painting.fillPixels(painting.metrics().boundsOf(cell));
                paintColour(painting, cell);
            }
        }
    }

    /** A selected or wrong cell keeps a rim of its own colour. */
    private static void paintColour(Painting painting, int cell) {
        BoardPicture picture = painting.picture();
        int colour = ColourMarks.of(cell, picture);
        if (colour != 0) {
            Rectangle bounds = painting.metrics().boundsOf(cell);
            int rim = picture.step == null && (picture.selection.contains(cell) || picture.wrong.contains(cell))
                    ? bounds.width / 7
                    : 0;
            bounds.grow(-rim, -rim);
            painting.g().setColor(ColourMarks.hueOf(colour, painting.palette()));
            painting.fillPixels(bounds);
        }
    }

    private static Color colourOf(int cell, BoardPicture picture, Palette palette) {
        if (picture.wrong.contains(cell)) {
            return palette.of(Ink.ERROR_CELL);
        }
        if ((picture.focus.contains(cell) && !picture.strongColours)
                || (picture.step != null && picture.step.diagram().shaded().contains(cell))) {
            return palette.of(Ink.HINT_CELL);
        }
        if (picture.selection.contains(cell) && !picture.strongColours) {
            return palette.of(Ink.SELECTION);
        }
        if (picture.places.contains(cell)) {
            return palette.of(Ink.SAME_DIGIT);
        }
        if (picture.band.contains(cell)) {
            return palette.of(Ink.BAND);
        }
        if (picture.regions[cell] == BoardPicture.HOLE) {
            return palette.of(Ink.HOLE);
        }
        if (picture.step != null) {
            // Tints could be taken for the step's own shading.
            return palette.tint(0);
        }
        int colour = picture.colourOfCell.applyAsInt(cell);
        return picture.strongColours ? palette.piece(colour) : palette.tint(colour);
    }
}
