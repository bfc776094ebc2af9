package sudoku.render.paint;

import java.awt.Rectangle;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import sudoku.api.Cell;
import sudoku.engine.board.BoardShape;
import sudoku.engine.puzzle.FreeBoard;
import sudoku.render.paint.Palette.Ink;

/** The grid and the regions' borders. Each border overshoots by half its width, which closes corners. */
final class LineLayer {
    private static final float BOX_SHARE = 0.75f;

    private LineLayer() {}

    static void paint(Painting painting) {
        paintEdges(painting, false);
        paintEdges(painting, true);
        if (painting.picture().isOverlapping()) {
            paintFrames(painting);
        }
    }

    private static void paintEdges(Painting painting, boolean borders) {
        BoardMetrics metrics = painting.metrics();
        BoardPicture picture = painting.picture();
        // Among overlapping grids the heaviest line is kept for their frames.
        int border = picture.isOverlapping() ? Math.round(metrics.thick() * BOX_SHARE) : metrics.thick();
        int width = borders ? border : metrics.thin();
        Ink thin = picture.strongColours ? Ink.PIECE_LINE : Ink.THIN_LINE;
        boolean overFigures = !borders && (!picture.drawing().isEmpty() || !picture.fog.isEmpty());
        painting.g()
                .setColor(
                        overFigures
                                ? painting.palette().asVeil(thin)
                                : painting.palette().of(borders ? Ink.BORDER : thin));
        int rows = metrics.shape().rows();
        int columns = metrics.shape().columns();
        for (int row = 0; row <= rows; row++) {
            int line = row;
            forEachRun(
                    columns,
                    column -> isEdge(regionAt(picture, line, column), regionAt(picture, line - 1, column), borders),
                    (from, to) -> paintBar(painting, new Rectangle(from, line, to - from, 0), width));
        }
        for (int column = 0; column <= columns; column++) {
            int line = column;
            forEachRun(
                    rows,
                    row -> isEdge(regionAt(picture, row, line), regionAt(picture, row, line - 1), borders),
                    (from, to) -> paintBar(painting, new Rectangle(line, from, 0, to - from), width));
        }
    }

    private static void paintFrames(Painting painting) {
        BoardShape shape = painting.metrics().shape();
        int size = shape.size();
        int width = Math.round(painting.metrics().thick() * (1 + BOX_SHARE));
        for (Cell corner : shape.grids()) {
            for (int far : new int[] {0, size}) {
                paintBar(painting, new Rectangle(corner.column(), corner.row() + far, size, 0), width);
                paintBar(painting, new Rectangle(corner.column() + far, corner.row(), 0, size), width);
            }
        }
    }

    private static void forEachRun(int length, IntPredicate isDrawn, BiConsumer<Integer, Integer> run) {
        int from = 0;
        for (int at = 0; at <= length; at++) {
            if (at == length || !isDrawn.test(at)) {
                if (at > from) {
                    run.accept(from, at);
                }
                from = at + 1;
            }
        }
    }

    /** The bar is given in cells, and has no width or no height. */
    private static void paintBar(Painting painting, Rectangle bar, int width) {
        BoardMetrics metrics = painting.metrics();
        painting.fillPixels(new Rectangle(
                metrics.left() + bar.x * metrics.cell() - width / 2,
                metrics.top() + bar.y * metrics.cell() - width / 2,
                bar.width * metrics.cell() + width,
                bar.height * metrics.cell() + width));
    }

    private static boolean isEdge(int one, int other, boolean border) {
        boolean isBorder = one != other && (hasBorder(one) || hasBorder(other));
        return border ? isBorder : !isBorder && (one != BoardPicture.ABSENT || other != BoardPicture.ABSENT);
    }

    private static boolean hasBorder(int region) {
        return region != BoardPicture.ABSENT && region != FreeBoard.NO_REGION;
    }

    private static int regionAt(BoardPicture picture, int row, int column) {
        int cell = picture.shape.cellAt(row, column);
        return cell == BoardShape.NO_CELL ? BoardPicture.ABSENT : picture.regions[cell];
    }
}
