package sudoku.render.paint;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Place;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;

/** Makes the small pictures that tell one kind of puzzle from another. Any thread may use it. */
public final class Thumbnail {
    private static final int DETAIL = 4;

    private final int side;
    private final Palette palette;

    // A board is drawn four times as large and halved twice, so that lines are finer than a pixel and any board fills
    // the square.
    private final BufferedImage fine;
    private final BufferedImage half;

    public Thumbnail(int side, Palette palette) {
        this.side = side;
        this.palette = palette;
        this.fine = square(4 * side);
        this.half = square(2 * side);
    }

    /** Draws the whole board, or if it has clues, which would be lost at this size, the few cells that have most. */
    public synchronized BufferedImage of(Puzzle puzzle) {
        Geometry geometry = puzzle.geometry();
        BoardPicture picture = BoardPicture.tinted(puzzle).cagesTinted(geometry);
        int large = fine.getWidth();
        Graphics2D inFine = fine.createGraphics();
        inFine.setBackground(new Color(0, true));
        inFine.clearRect(0, 0, large, large);
        BoardMetrics metrics = BoardMetrics.fitting(picture, new Rectangle(large, large));
        if (geometry.hasClues()
                && !picture.has(figure -> Place.of(figure).sortOn(picture.shape) == Place.Sort.OUTSIDE)
                && geometry.size() > 6) {
            Point corner = busiestCorner(picture);
            int cell = large / DETAIL;
            metrics = new BoardMetrics(picture.shape, -corner.x * cell, -corner.y * cell, cell);
        }
        BoardPainter.paint(inFine, metrics, picture, palette);
        inFine.dispose();
        return halve(halve(fine, half), square(side));
    }

    private static BufferedImage square(int side) {
        return new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB_PRE);
    }

    /** At exactly half the size, bilinear scaling takes the mean of each four pixels. */
    private static BufferedImage halve(BufferedImage image, BufferedImage into) {
        Graphics2D g = into.createGraphics();
        g.setComposite(AlphaComposite.Src);
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.drawImage(image, 0, 0, into.getWidth(), into.getHeight(), null);
        g.dispose();
        return into;
    }

    /** Returns the column and row from which a detail holds most cells of whole clues. */
    private static Point busiestCorner(BoardPicture picture) {
        BoardShape shape = picture.shape;
        return shape.allCells().stream()
                .filter(cell -> shape.shifted(cell, DETAIL - 1, DETAIL - 1) != BoardShape.NO_CELL)
                .mapToObj(cell -> new Rectangle(shape.columnOf(cell), shape.rowOf(cell), DETAIL, DETAIL))
                .max(Comparator.comparingInt(detail -> cellsOfCluesWithin(detail, picture)))
                .orElseThrow()
                .getLocation();
    }

    private static int cellsOfCluesWithin(Rectangle detail, BoardPicture picture) {
        BoardShape shape = picture.shape;
        CellSet within =
                CellSet.where(shape.cellCount(), cell -> detail.contains(shape.columnOf(cell), shape.rowOf(cell)));
        return picture.markings.stream()
                .filter(marking -> within.containsAll(marking.area()))
                .mapToInt(marking -> marking.cells().size())
                .sum();
    }
}
