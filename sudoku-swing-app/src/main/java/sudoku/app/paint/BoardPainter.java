package sudoku.app.paint;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;

/** Draws a picture of a board, layer by layer. */
public final class BoardPainter {
    private BoardPainter() {}

    /** Draws the largest board that fits the area. */
    public static void paint(Graphics2D graphics, Rectangle area, BoardPicture picture, Palette palette) {
        paint(graphics, BoardMetrics.fitting(picture.size, area, picture.labelled), picture, palette);
    }

    public static void paint(Graphics2D graphics, BoardMetrics metrics, BoardPicture picture, Palette palette) {
        Graphics2D g = (Graphics2D) graphics.create();
        try {
            
            g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            Sheet sheet = new Sheet(g, metrics, picture, palette);
            sheet.smooth(false);
CellLayer.paint(sheet);
sheet.smooth(true);
HouseLayer.paint(sheet);
sheet.smooth(false);
LineLayer.paint(sheet);
sheet.smooth(true);
            SelectionLayer.paint(sheet);
            DigitLayer.paint(sheet);
            StepLayer.paint(sheet);
        } finally {
            g.dispose();
        }
    }

    /** Returns the picture on the board's own colour, in a square image with a small margin. */
    public static BufferedImage image(BoardPicture picture, Palette palette, int side) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        g.setColor(palette.tint(0));
        g.fillRect(0, 0, side, side);
        int margin = side / 40;
        paint(g, new Rectangle(margin, margin, side - 2 * margin, side - 2 * margin), picture, palette);
        g.dispose();
        return image;
    }
}
