package sudoku.render.print;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDFormContentStream;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.util.Matrix;
import sudoku.render.paint.Lettering;

/** Stores each glyph's outline once in a PDF, and places it wherever it is needed. Outlines were most of a file. */
final class PdfGlyphs implements Lettering {
    private static final int EM = 1000;

    private record Glyph(String fontName, int style, int code) {}

    private record Placed(PDFormXObject outline, Matrix place, Color colour) {}

    private final PDDocument document;
    private final float pageHeight;
    private final Map<Glyph, PDFormXObject> outlines = new HashMap<>();
    private final List<Placed> waiting = new ArrayList<>();

    PdfGlyphs(PDDocument document, float pageHeight) {
        this.document = document;
        this.pageHeight = pageHeight;
    }

    @Override
    public void draw(Graphics2D g, GlyphVector glyphs, float x, float y) {
        Font font = glyphs.getFont();
        for (int i = 0; i < glyphs.getNumGlyphs(); i++) {
            Point2D at = glyphs.getGlyphPosition(i);
            AffineTransform place = new AffineTransform(1, 0, 0, -1, 0, pageHeight);
            place.concatenate(g.getTransform());
            place.translate(x + at.getX(), y + at.getY());
            place.concatenate(font.getTransform());
            place.scale(font.getSize2D() / EM, font.getSize2D() / EM);
            Matrix rounded = new Matrix(
                    (float) place.getScaleX(),
                    0,
                    0,
                    (float) place.getScaleY(),
                    tenths(place.getTranslateX()),
                    tenths(place.getTranslateY()));
            waiting.add(new Placed(
                    outlines.computeIfAbsent(
                            new Glyph(font.getFontName(), font.getStyle(), glyphs.getGlyphCode(i)),
                            glyph -> outlineOf(font, glyph.code())),
                    rounded,
                    g.getColor()));
        }
    }

    /** Writes what has been drawn since the last page, over all else. */
    void writeTo(PDPageContentStream content) throws IOException {
        Color colour = null;
        for (Placed glyph : waiting) {
            if (!glyph.colour().equals(colour)) {
                colour = glyph.colour();
                content.setNonStrokingColor(colour);
            }
            content.saveGraphicsState();
            content.transform(glyph.place());
            content.drawForm(glyph.outline());
            content.restoreGraphicsState();
        }
        waiting.clear();
    }

    private static float tenths(double points) {
        return Math.round(points * 10) / 10f;
    }

    private PDFormXObject outlineOf(Font font, int code) {
        Shape shape = font.deriveFont(new AffineTransform())
                .deriveFont((float) EM)
                .createGlyphVector(Page.EXACT, new int[] {code})
                .getOutline();
        PDFormXObject form = new PDFormXObject(document);
        form.setResources(new PDResources());
        form.setBBox(new PDRectangle(-EM, -2 * EM, 4 * EM, 3 * EM));
        try (PDFormContentStream path = new PDFormContentStream(form)) {
            float[] point = new float[6];
            for (PathIterator part = shape.getPathIterator(null, 0.5); !part.isDone(); part.next()) {
                switch (part.currentSegment(point)) {
                    case PathIterator.SEG_MOVETO -> path.moveTo(Math.round(point[0]), Math.round(point[1]));
                    case PathIterator.SEG_LINETO -> path.lineTo(Math.round(point[0]), Math.round(point[1]));
                    default -> path.closePath();
                }
            }
            if (!shape.getBounds2D().isEmpty()) {
                path.fill();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("A PDF in memory could not be written", e);
        }
        return form;
    }
}
