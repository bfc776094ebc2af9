package sudoku.render.paint;

import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Marking;
import sudoku.engine.board.Place;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;

/** A small picture that tells one kind of puzzle from another. */
public final class Thumbnail {
    private static final int DETAIL = 4;

    private Thumbnail() {}

    /** Draws the whole board, or if it has clues, which would be lost at this size, the few cells that have most. */
    public static BufferedImage of(Puzzle puzzle, int side, Palette palette) {
        Geometry geometry = puzzle.geometry();
        BoardPicture picture = BoardPicture.tinted(puzzle).cagesTinted(geometry);
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        // Drawn larger and scaled, so that lines are finer than a pixel and any board fills the square.
        int large = 4 * side;
        BufferedImage fine = new BufferedImage(large, large, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D inFine = fine.createGraphics();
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
        g.drawImage(fine.getScaledInstance(side, side, Image.SCALE_AREA_AVERAGING), 0, 0, null);
        g.dispose();
        return image;
    }

    /** Returns the column and row from which a detail holds most cells of whole clues. */
    private static Point busiestCorner(BoardPicture picture) {
        BoardShape shape = picture.shape;
        return shape.allCells().stream()
                .filter(cell -> shape.shifted(cell, DETAIL - 1, DETAIL - 1) != BoardShape.NO_CELL)
                .mapToObj(cell -> new Rectangle(shape.columnOf(cell), shape.rowOf(cell), DETAIL, DETAIL))
                .max(Comparator.comparingInt(detail -> picture.markings.stream()
                        .map(Marking::cells)
                        .filter(cells -> cells.stream()
                                .allMatch(cell -> detail.contains(shape.columnOf(cell), shape.rowOf(cell))))
                        .mapToInt(List::size)
                        .sum()))
                .orElseThrow()
                .getLocation();
    }
}
