package sudoku.render.paint;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import sudoku.engine.board.BoardShape;

/** Draws a picture of a board, layer by layer. */
public final class BoardPainter {
    private BoardPainter() {}

    /** Draws the largest board that fits the area. */
    public static void paint(Graphics2D graphics, Rectangle area, BoardPicture picture, Palette palette) {
        paint(graphics, BoardMetrics.fitting(picture, area), picture, palette);
    }

    public static void paint(Graphics2D graphics, BoardMetrics metrics, BoardPicture picture, Palette palette) {
        Painting painting = new Painting(graphics, metrics, picture, palette);
        try {
            paintLayers(painting);
            LabelLayer.paintBesideBoard(painting);
        } finally {
            painting.g().dispose();
        }
    }

    /** Draws what shows of an enlarged board. Its labels stay in sight, along the area's edges. */
    public static void paint(Graphics2D graphics, CloseUp closeUp, BoardPicture picture, Palette palette) {
        Graphics2D clipped = (Graphics2D) graphics.create();
        clipped.clip(closeUp.window());
        Painting inside = new Painting(clipped, closeUp.metrics(), picture, palette);
        Painting around = new Painting(graphics, closeUp.metrics(), picture, palette);
        try {
            paintLayers(inside);
            LabelLayer.paintAround(around, closeUp);
        } finally {
            List.of(clipped, inside.g(), around.g()).forEach(Graphics2D::dispose);
        }
    }

    /** Draws what one cell holds, as large as a square, without the grid's lines. */
    public static void paintCell(
            Graphics2D graphics, Rectangle square, int cell, BoardPicture picture, Palette palette) {
        BoardShape shape = picture.shape;
        int side = square.width;
        BoardMetrics metrics = new BoardMetrics(
                shape, square.x - shape.columnOf(cell) * side, square.y - shape.rowOf(cell) * side, side, 2);
        Graphics2D clipped = (Graphics2D) graphics.create();
        clipped.clip(square);
        Painting painting = new Painting(clipped, metrics, picture, palette);
        try {
            CellLayer.paint(painting);
            CageLayer cages = new CageLayer(painting);
            DrawingLayer.whereLit(painting, cages::paintOutlines);
            painting.smooth(true);
            ColourMarks.paintBadges(painting);
            DigitLayer.paint(painting);
            NoteLayer.paint(painting);
            StepLayer.paint(painting, cages);
            cages.paintSums();
        } finally {
            List.of(clipped, painting.g()).forEach(Graphics2D::dispose);
        }
    }

    private static void paintLayers(Painting painting) {
        painting.smooth(false);
        CellLayer.paint(painting);
        painting.smooth(true);
        DrawingLayer.whereLit(painting, () -> FigureLayer.paintUnderGrid(painting));
        painting.smooth(false);
        CellLayer.paintOverDrawing(painting);
        LineLayer.paint(painting);
        CageLayer cages = new CageLayer(painting);
        DrawingLayer.whereLit(painting, cages::paintOutlines);
        painting.smooth(true);
        PairLayer.paint(painting);
        // A clue's dot lies over the cursor, but a drawing may cover whole cells.
        boolean cursorOnTop = !painting.picture().drawing().isEmpty();
        if (!cursorOnTop) {
            SelectionLayer.paint(painting);
        }
        DrawingLayer.whereLit(painting, () -> FigureLayer.paintOverGrid(painting));
        if (cursorOnTop) {
            SelectionLayer.paint(painting);
        }
        StepLayer.paintSights(painting, cages);
        ColourMarks.paintBadges(painting);
        DigitLayer.paint(painting);
        NoteLayer.paint(painting);
        StepLayer.paint(painting, cages);
        cages.paintSums();
    }
}
