package sudoku.render.paint;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Rectangle;
import java.util.List;
import sudoku.render.paint.Palette.Ink;

/** The cells' backgrounds. A highlight replaces a region's tint, so that it reads as one band, but only deepens a cage's. */
final class CellLayer {
    private CellLayer() {}

    static void paint(Painting painting) {
        for (int cell = 0; cell < painting.cellCount(); cell++) {
            Color colour = colourOf(cell, painting.picture(), painting.palette());
            // Paper is white already.
            if (painting.shows(cell) && !(painting.isScaled() && colour.equals(Color.WHITE))) {
                painting.g().setColor(colour);
                painting.fillPixels(painting.metrics().boundsOf(cell));
                paintColours(painting, cell);
            }
            if (painting.picture().fog.contains(cell)) {
                painting.fill(painting.metrics().boundsOf(cell), Ink.FOG);
            }
        }
    }

    /** A drawing may fill whole cells, so what the player has selected or coloured is laid over it again, as a veil. */
    static void paintOverDrawing(Painting painting) {
        BoardPicture picture = painting.picture();
        if (picture.drawing().isEmpty()) {
            return;
        }
        Composite before = painting.g().getComposite();
        for (int cell : picture.shape.allCells().minus(picture.fog)) {
            boolean marked =
                    picture.selection.contains(cell) || picture.wrong.contains(cell) || picture.focus.contains(cell);
            if (marked || !ColourMarks.of(cell, picture).isEmpty()) {
                painting.g().setComposite(AlphaComposite.SrcOver.derive(0.5f));
                if (marked) {
                    painting.fill(painting.metrics().boundsOf(cell), colourOf(cell, picture, painting.palette()));
                }
                paintColours(painting, cell);
            }
        }
        painting.g().setComposite(before);
    }

    /** Several colours stand side by side. A selected or wrong cell keeps a rim of its own colour. */
    private static void paintColours(Painting painting, int cell) {
        BoardPicture picture = painting.picture();
        List<Integer> colours = ColourMarks.of(cell, picture);
        for (int i = 0; i < colours.size(); i++) {
            Rectangle bounds = painting.metrics().boundsOf(cell);
            int rim = picture.step == null && (picture.selection.contains(cell) || picture.wrong.contains(cell))
                    ? bounds.width / 7
                    : 0;
            bounds.grow(-rim, -rim);
            int start = bounds.width * i / colours.size();
            bounds.setBounds(
                    bounds.x + start, bounds.y, bounds.width * (i + 1) / colours.size() - start, bounds.height);
            painting.g().setColor(ColourMarks.hueOf(colours.get(i), painting.palette()));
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
        int cageTint = picture.tintsCages && picture.step == null ? picture.colourOfCell.applyAsInt(cell) : 0;
        if (picture.selection.contains(cell) && !picture.strongColours) {
            return picture.selection.size() > 1 && cageTint > 0
                    ? palette.deepTint(cageTint)
                    : palette.of(Ink.SELECTION);
        }
        if (picture.places.contains(cell)) {
            return palette.of(Ink.SAME_DIGIT);
        }
        if (picture.band.contains(cell)) {
            return cageTint > 0 ? palette.deepTint(cageTint) : palette.of(Ink.BAND);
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
