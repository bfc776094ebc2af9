package sudoku.render.print;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import sudoku.engine.game.Deal;
import sudoku.engine.puzzle.Grid;
import sudoku.render.paint.BoardMetrics;
import sudoku.render.paint.BoardPainter;
import sudoku.render.paint.BoardPicture;
import sudoku.render.paint.Lettering;
import sudoku.render.paint.Palette;

/** What is on one page and where, in points from its top left corner. */
public record Page(List<Text> texts, List<Line2D> lines, List<Board> boards) {
    /** Nothing on a worksheet lies nearer to the edge. */
    public static final float LEAST_MARGIN = 24;

    static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
    /** The painter rounds to whole units, so it is given units that are too small to see. */
    private static final int UNITS_PER_POINT = 20;

    /** In points. Digits of this size are 2 mm tall. */
    private static final float SMALLEST_PRINT = 8;

    private static final Dimension PICTURE = new Dimension(400, 460);
    private static final int PICTURE_SCALE = 3;
    private static final int PICTURE_MARGIN = 20;

    /** One line of text, from the start of its baseline. */
    public record Text(String text, Font font, float x, float y) {}

    /** A board in a square. */
    public record Board(BoardPicture picture, float x, float y, float side) {}

    /** Lays out one game to fill a printer's page, whose margins are already taken off. */
    public static Page ofGame(Deal deal, Grid digits, PrintedBoard look, float width, float height) {
        PageMaker page = new PageMaker(width, height, 0);
        page.heading(Worksheet.defaultTitle(), "");
        page.puzzles(
                List.of(new PageMaker.Entry(PageMaker.nameOf(deal), look.ruleOf(deal), look.pictureOf(deal, digits))),
                1);
        return page.build();
    }

    /** Writes a PNG of a game with its name and its rule, which the board alone may not show. */
    public static void writePicture(Deal deal, Grid digits, PrintedBoard look, OutputStream output) throws IOException {
        String rule = look.ruleOf(deal);
        int height = PICTURE.height + PageMaker.roomBeyondTwoLines(rule, PICTURE.width - 2 * PICTURE_MARGIN);
        PageMaker page = new PageMaker(PICTURE.width, height, PICTURE_MARGIN);
        page.puzzles(List.of(new PageMaker.Entry(PageMaker.nameOf(deal), rule, look.pictureOf(deal, digits))), 1);
        // ImageIO's own buffer would be a file in the temp folder, which may be closed to us.
        try (ImageOutputStream buffer = new MemoryCacheImageOutputStream(output)) {
            ImageIO.write(page.build().image(PICTURE.width, height, PICTURE_SCALE), "png", buffer);
        }
    }

    /** Draws a page of a size in points, at so many pixels a point. */
    public BufferedImage image(float width, float height, double scale) {
        boolean inColour =
                boards.stream().anyMatch(board -> !board.picture().drawing().isEmpty());
        BufferedImage image = new BufferedImage(
                (int) Math.round(width * scale),
                (int) Math.round(height * scale),
                inColour ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D g = image.createGraphics();
        g.setColor(Color.WHITE);
        g.fillRect(0, 0, image.getWidth(), image.getHeight());
        g.scale(scale, scale);
        paint(g);
        g.dispose();
        return image;
    }

    public void paint(Graphics2D g) {
        paint(g, (target, glyphs, x, y) -> target.fill(glyphs.getOutline(x, y)));
    }

    void paint(Graphics2D g, Lettering lettering) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.setColor(Color.BLACK);
        g.setStroke(new BasicStroke(0.6f));
        lines.forEach(g::draw);
        for (Text text : texts) {
            // As outlines, so that any script comes out alike in the preview, the file and the printer.
            char[] characters = text.text().toCharArray();
            if (Font.textRequiresLayout(characters, 0, characters.length)) {
                g.fill(new TextLayout(text.text(), text.font(), EXACT)
                        .getOutline(AffineTransform.getTranslateInstance(text.x(), text.y())));
            } else {
                lettering.draw(g, text.font().createGlyphVector(EXACT, characters), text.x(), text.y());
            }
        }
        for (Board board : boards) {
            Graphics2D fine = (Graphics2D) g.create();
            fine.translate(board.x(), board.y());
            fine.scale(1.0 / UNITS_PER_POINT, 1.0 / UNITS_PER_POINT);
            fine.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
            int side = Math.round(board.side() * UNITS_PER_POINT);
            BoardMetrics metrics = BoardMetrics.fitting(board.picture(), new Rectangle(side, side));
            BoardPainter.paint(
                    fine,
                    metrics.withHeavyBorders(),
                    board.picture().lettering(lettering).smallestPrint(SMALLEST_PRINT * UNITS_PER_POINT),
                    Palette.paper());
            fine.dispose();
        }
    }
}
