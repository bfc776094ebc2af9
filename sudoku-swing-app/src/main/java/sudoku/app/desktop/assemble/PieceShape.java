package sudoku.app.desktop.assemble;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import sudoku.app.desktop.theme.Theme;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Pieces;
import sudoku.engine.puzzle.Geometry;
import sudoku.render.paint.BoardMetrics;
import sudoku.render.paint.BoardPainter;
import sudoku.render.paint.BoardPicture;

/**
 * One piece on its own, measured in cells from the corner of the box round it.
 *
 * @param number its place in the tray, from 0, which is also its colour and, plus one, its key
 * @param box the rows and columns that it takes up where it belongs
 */
record PieceShape(Pieces pieces, int piece, int number, Rectangle box, Symbols symbols) {
    static PieceShape of(Pieces pieces, int piece, Symbols symbols) {
        Geometry geometry = pieces.puzzle().geometry();
        Rectangle box = pieces.homeOf(piece).stream()
                .mapToObj(cell -> new Rectangle(geometry.columnOf(cell), geometry.rowOf(cell), 1, 1))
                .reduce(Rectangle::union)
                .orElseThrow();
        return new PieceShape(pieces, piece, pieces.trayOrder().indexOf(piece), box, symbols.on(geometry.layout()));
    }

    /** Returns how far right of the box's corner the piece's first cell lies. */
    int firstColumn() {
        return pieces.puzzle().geometry().columnOf(pieces.homeOf(piece).first()) - box.x;
    }

    /** Returns the anchor that puts the box's corner as near to a place as the frame allows. */
    int anchorNear(int row, int column) {
        BoardShape frame = pieces.puzzle().geometry().shape();
        int top = Math.max(0, Math.min(frame.rows() - box.height, row));
        int left = Math.max(0, Math.min(frame.columns() - box.width, column));
        return frame.shifted(pieces.homeOf(piece).first(), top - box.y, left - box.x);
    }

    /** Returns the box in the frame when the piece has this anchor. */
    Rectangle boxAt(int anchor) {
        Geometry geometry = pieces.puzzle().geometry();
        int first = pieces.homeOf(piece).first();
        return new Rectangle(
                box.x + geometry.columnOf(anchor) - geometry.columnOf(first),
                box.y + geometry.rowOf(anchor) - geometry.rowOf(first),
                box.width,
                box.height);
    }

    void paint(Graphics2D g, int left, int top, int cell) {
        CellSet home = pieces.homeOf(piece);
        BoardShape frame = pieces.puzzle().geometry().shape();
        BoardPicture picture = new BoardPicture(
                        frame,
                        index -> home.contains(index) ? 0 : BoardPicture.ABSENT,
                        pieces.puzzle().givens())
                .asPieces(region -> number)
                .symbols(symbols);
        BoardMetrics metrics = new BoardMetrics(frame, left - box.x * cell, top - box.y * cell, cell);
        BoardPainter.paint(g, metrics, picture, Theme.palette());
    }
}
