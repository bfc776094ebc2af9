package sudoku.render.paint;

import java.awt.Color;
import java.awt.Font;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.Symbols;
import sudoku.render.paint.Palette.Ink;

/** The digits' symbols in one font, each shaped once for a painting, in which a board full of notes needs thousands. */
final class Numerals {
    /** Two figures are set narrow and close, so that 1 and 2 side by side are not read as 12. */
    private static final double NARROW = 0.84;

    private static final double CLOSE = 0.88;
    private static final double PICTURE_SIDE = 1.05;

    private final Painting painting;
    private final Font font;
    private final Symbols symbols;
    private final @Nullable GlyphVector[] shaped;

    Numerals(Painting painting, Font font) {
        this.painting = painting;
        this.font = font;
        this.symbols = painting.picture().symbols;
        this.shaped = new GlyphVector[painting.metrics().shape().size() + 1];
    }

    void write(int digit, Point2D centre, Ink ink) {
        write(digit, centre, painting.palette().of(ink));
    }

    void write(int digit, Point2D centre, Color ink) {
        if (symbols == Symbols.PICTURES) {
            draw(digit, centre, ink);
            return;
        }
        GlyphVector glyphs = shaped[digit];
        if (glyphs == null) {
            glyphs = shape(symbols.write(digit));
            shaped[digit] = glyphs;
        }
        int cell =
                painting.picture().darkCells.isEmpty() ? -1 : painting.metrics().cellAt(centre.getX(), centre.getY());
        if (cell >= 0 && painting.picture().darkCells.contains(cell)) {
            painting.draw(
                    painting.outline(glyphs, centre),
                    painting.palette().tint(0),
                    Math.max(2, font.getSize2D() * 0.14f));
        }
        painting.write(glyphs, centre, ink);
    }

    private GlyphVector shape(String text) {
        if (text.length() == 1) {
            return painting.shape(text, font);
        }
        GlyphVector glyphs = painting.shape(text, font.deriveFont(AffineTransform.getScaleInstance(NARROW, 1)));
        double second = glyphs.getGlyphPosition(1).getX();
        double closer = Math.round(second * (1 - CLOSE));
        double end = glyphs.getGlyphPosition(2).getX();
        glyphs.setGlyphPosition(1, new Point2D.Double(second - closer, 0));
        glyphs.setGlyphPosition(2, new Point2D.Double(end - closer, 0));
        return glyphs;
    }

    /** As bold is to type, so full colour and a heavy rim are to a picture. */
    private void draw(int digit, Point2D centre, Color ink) {
        boolean note = font.getSize2D() < painting.share(0.3);
        Shape picture = Pictograms.of(digit, centre, font.getSize2D() * (note ? 0.8 : PICTURE_SIDE));
        Color colour = painting.palette().picture(digit);
        painting.fill(
                picture, font.isBold() || note ? colour : painting.palette().faded(colour));
        painting.draw(picture, ink, note ? painting.share(0.01) : painting.share(font.isBold() ? 0.045 : 0.022));
    }
}
