package sudoku.app.desktop.board;

import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.render.paint.BoardMetrics;
import sudoku.render.paint.BoardPicture;
import sudoku.render.paint.CloseUp;
import sudoku.render.paint.NoteGrid;

/** Enlarges a board whose notes would be too small to read, and decides which part of it shows. */
final class Magnifier {
    /** The font sizes, in unscaled pixels, below which notes cannot be read and at which they are then shown. */
    private static final double TOO_SMALL = 8.6;

    private static final double LEGIBLE = 11;
    private static final int LARGEST_PLAIN_BOARD = 9;

    /** The point in the middle of the view, in cells. */
    private final Point2D middle = new Point2D.Double();

    private CellSet hint = CellSet.EMPTY;

    /** {@code scale} is the number of device pixels to an unscaled one. */
    static boolean isNeeded(BoardPicture picture, Rectangle area, double scale) {
        BoardShape shape = picture.shape();
        return Math.max(shape.rows(), shape.columns()) > LARGEST_PLAIN_BOARD
                && BoardMetrics.fitting(picture, area).cell()
                                * NoteGrid.of(picture).fontSize()
                        < TOO_SMALL * scale;
    }

    /** Returns the view, unless it would be no larger than the whole board. A hint must show whole, and draws it there. */
    Optional<CloseUp> closeUpOf(BoardPicture picture, Rectangle area, double scale) {
        double cell = LEGIBLE * scale / NoteGrid.of(picture).fontSize();
        CellSet shownHint = picture.hintCells();
        if (!shownHint.isEmpty()) {
            Rectangle box = boxOf(shownHint, picture.shape());
            Rectangle window = CloseUp.windowOf(picture, area);
            cell = Math.min(cell, Math.min(window.width / (box.width + 0.5), window.height / (box.height + 0.5)));
            if (!shownHint.equals(hint)) {
                middle.setLocation(box.getCenterX(), box.getCenterY());
            }
        }
        hint = shownHint;
        if (cell < BoardMetrics.fitting(picture, area).cell() * 1.1) {
            return Optional.empty();
        }
        CloseUp closeUp = CloseUp.of(picture, area, (int) cell, middle);
        middle.setLocation(closeUp.shown().getCenterX(), closeUp.shown().getCenterY());
        return Optional.of(closeUp);
    }

    /** Moves as little as brings a cell into view, with so many cells round it. */
    void reveal(CloseUp closeUp, int cell, double margin) {
        BoardShape shape = closeUp.metrics().shape();
        double across = Math.max(0, closeUp.shown().getWidth() / 2 - 0.5 - margin);
        double down = Math.max(0, closeUp.shown().getHeight() / 2 - 0.5 - margin);
        middle.setLocation(
                within(middle.getX(), shape.columnOf(cell) + 0.5, across),
                within(middle.getY(), shape.rowOf(cell) + 0.5, down));
    }

    void scroll(double right, double down) {
        middle.setLocation(middle.getX() + right, middle.getY() + down);
    }

    /** Moves to where a point of the bar below the window, or else of that beside it, says. */
    void drag(CloseUp closeUp, Point2D point, boolean below) {
        Rectangle window = closeUp.window();
        Rectangle2D extent = closeUp.extent();
        middle.setLocation(
                below ? extent.getX() + extent.getWidth() * (point.getX() - window.x) / window.width : middle.getX(),
                below ? middle.getY() : extent.getY() + extent.getHeight() * (point.getY() - window.y) / window.height);
    }

    private static double within(double value, double centre, double reach) {
        return Math.max(centre - reach, Math.min(centre + reach, value));
    }

    private static Rectangle boxOf(CellSet cells, BoardShape shape) {
        return cells.stream()
                .mapToObj(cell -> new Rectangle(shape.columnOf(cell), shape.rowOf(cell), 1, 1))
                .reduce(Rectangle::union)
                .orElseThrow();
    }
}
