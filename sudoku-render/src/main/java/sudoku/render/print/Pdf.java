package sudoku.render.print;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.IntConsumer;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.util.Matrix;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.text.PlainText;

/** Writes pages as a vector PDF. Under the drawn outlines lies invisible text, for search and screen readers. */
public final class Pdf {
    /** PDFBox's own font. A standard PDF font would make it scan the system and write a cache in the home folder. */
    private static final String FONT = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";

    private final PDDocument document;
    private final PDType0Font font;
    private final Paper paper;
    private final PdfGlyphs glyphs;

    private Pdf(PDDocument document, Paper paper) throws IOException {
        this.document = document;
        this.paper = paper;
        this.glyphs = new PdfGlyphs(document, paper.height());
        try (InputStream file = Objects.requireNonNull(PDDocument.class.getResourceAsStream(FONT))) {
            TrueTypeFont hidden = new TTFParser().parse(new RandomAccessReadBuffer(file));
            // Looking for ligatures in text that nobody sees took nine tenths of the time.
            hidden.setEnableGsub(false);
            this.font = PDType0Font.load(document, hidden, true);
        }
    }

    /** Tells {@code progress} how many pages are done, and stops if the thread is interrupted. */
    public static void write(Pages pages, Paper paper, OutputStream output, IntConsumer progress) throws IOException {
        try (PDDocument document = new PDDocument()) {
            Pdf pdf = new Pdf(document, paper);
            document.getDocumentInformation().setTitle(PlainText.oneLine(pages.title()));
            for (int index = 0; index < pages.pageCount(); index++) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
                pdf.add(pages.page(index, paper));
                progress.accept(index + 1);
            }
            document.save(output);
        }
    }

    private void add(Page page) throws IOException {
        PDPage sheet = new PDPage(new PDRectangle(paper.width(), paper.height()));
        document.addPage(sheet);
        PdfBoxGraphics2D graphics = new PdfBoxGraphics2D(document, paper.width(), paper.height());
        page.paint(graphics, glyphs);
        graphics.dispose();
        try (PDPageContentStream content = new PDPageContentStream(document, sheet)) {
            content.drawForm(graphics.getXFormObject());
            glyphs.writeTo(content);
            content.beginText();
            content.setRenderingMode(RenderingMode.NEITHER);
            for (Page.Text text : page.texts()) {
                hide(content, text.text(), text.font().getSize2D(), text.x(), text.y());
            }
            for (Page.Board board : page.boards()) {
                hideDigits(content, board);
            }
            content.endText();
        }
    }

    private void hideDigits(PDPageContentStream content, Page.Board board) throws IOException {
        BoardShape shape = board.picture().shape();
        float side = board.side() / shape.columns();
        for (int row = 0; row < shape.rows(); row++) {
            StringBuilder digits = new StringBuilder();
            for (int column = 0; column < shape.columns(); column++) {
                int cell = shape.cellAt(row, column);
                digits.append(
                                cell == BoardShape.NO_CELL
                                        ? " "
                                        : Digits.write(board.picture().digitAt(cell)))
                        .append(' ');
            }
            hide(content, digits.toString(), side, board.x(), board.y() + (row + 0.8f) * side);
        }
    }

    private void hide(PDPageContentStream content, String text, float size, float x, float y) throws IOException {
        StringBuilder known = new StringBuilder();
        text.codePoints().forEach(character -> known.appendCodePoint(hasGlyph(character) ? character : ' '));
        content.setFont(font, size);
        content.setTextMatrix(Matrix.getTranslateInstance(x, paper.height() - y));
        content.showText(known.toString());
    }

    private boolean hasGlyph(int character) {
        return font.getCmapLookup().getGlyphId(character) != 0;
    }
}
