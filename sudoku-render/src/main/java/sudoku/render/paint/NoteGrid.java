package sudoku.render.paint;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import sudoku.engine.puzzle.Candidate;

/**
 * The fixed places of the notes in every cell of a board, which keep clear of its cages, sums and dots.
 *
 * @param area as shares of a cell's side
 * @param fontSize likewise
 */
public record NoteGrid(int columns, int rows, Rectangle2D area, double fontSize) {
    public static NoteGrid of(BoardPicture picture) {
        int size = picture.shape.size();
        int columns = (int) Math.ceil(Math.sqrt(size));
        int rows = (size + columns - 1) / columns;
        boolean caged = picture.hasCages;
        double margin = picture.hasMarksOnCorners
                ? 0.18
                : picture.hasMarksOnEdges ? 0.13 : caged ? 0.12 : size > 9 ? 0.05 : 0.07;
        double top = picture.hasTextsAbove ? 0.28 : margin;
        double bottom = picture.hasTextsBelow ? 0.24 : margin;
        Rectangle2D area = new Rectangle2D.Double(margin, top, 1 - 2 * margin, 1 - bottom - top);
        double fontSize = Math.min(0.235, Math.min(area.getHeight() / rows * 1.04, area.getWidth() / columns * 0.88));
        return new NoteGrid(columns, rows, area, fontSize);
    }

    public Point2D centreOf(Candidate note, BoardMetrics metrics) {
        int column = (note.digit() - 1) % columns;
        int row = (note.digit() - 1) / columns;
        return metrics.pointAt(
                metrics.shape().rowOf(note.cell()) + area.getY() + area.getHeight() * (row + 0.5) / rows,
                metrics.shape().columnOf(note.cell()) + area.getX() + area.getWidth() * (column + 0.5) / columns);
    }

    /** Returns the radius of a ring round a note, as a share of a cell's side. */
    double radius() {
        return fontSize * 0.617;
    }
}
