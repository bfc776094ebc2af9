package sudoku.render.paint;

import java.awt.Font;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.font.GlyphVector;
import java.awt.geom.Area;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Marking;

/** Cages: a dashed line inside the cells' borders, which breaks for the sum in the top left corner. */
final class CageLayer {
    private static final double INSET = 0.09;
    private static final double SUM_SIZE = 0.225;
    private static final double LARGEST_SUM_SIZE = 0.31;
    private static final int DASHES_A_CELL = 6;

    private final Painting painting;
    private final BoardMetrics metrics;
    private final Font font;
    private final int width;
    private final List<Cage> cages = new ArrayList<>();

    /** {@code box} is the room that the sum takes, and is empty if there is none. */
    private record Cage(Marking marking, Figure fence, CellSet cells, int depth, GlyphVector sum, Rectangle box) {}

    CageLayer(Painting painting) {
        this.painting = painting;
        this.metrics = painting.metrics();
        this.font = Typeface.bold(
                painting.share(metrics.cell() < DigitLayer.SMALL_CELL ? 0.3 : SUM_SIZE) + growthOfSums(painting));
        this.width = Math.max(1, Math.round(metrics.cell() / 55f));
        for (Marking marking : painting.picture().markingsAndDrawing().toList()) {
            for (Figure figure : marking.figures()) {
                if (Marking.isFence(figure)) {
                    place(marking, figure);
                }
            }
        }
    }

    /** Returns how much larger than usual the sums must be to stay legible on paper. */
    static float growthOfSums(Painting painting) {
        float wanted = Math.min(painting.picture().smallestPrint, painting.share(LARGEST_SUM_SIZE));
        return painting.picture().hasCages ? Math.max(0, wanted - painting.share(SUM_SIZE)) : 0;
    }

    void paintOutlines() {
        // On paper, dashes fall between the pixels of a preview.
        painting.smooth(painting.isScaled());
        for (Cage cage : cages) {
            painting.g()
                    .setColor(
                            painting.strokeColourOf(cage.marking(), cage.fence().lineColour()));
            for (int cell : cage.cells()) {
                if (painting.shows(cell)) {
                    for (int side : new int[] {-1, 1}) {
                        paintSide(cage, cell, side, 0);
                        paintSide(cage, cell, 0, side);
                    }
                }
            }
        }
    }

    /** Paints something that must leave the room of the sums untouched. */
    void clearOfSums(Runnable paint) {
        Shape before = painting.g().getClip();
        if (!cages.isEmpty()) {
            Area room =
                    new Area(metrics.outlineOf(metrics.shape().allCells(), 0).getBounds());
            cages.forEach(cage -> room.subtract(new Area(cage.box())));
            painting.g().clip(room);
        }
        paint.run();
        painting.g().setClip(before);
    }

    void paintSums() {
        for (Cage cage : cages) {
            Rectangle box = cage.box();
            Point2D centre = new Point2D.Double(box.getCenterX(), box.getCenterY());
            painting.write(cage.sum(), centre, painting.strokeColourOf(cage.marking(), Colour.INK));
        }
    }

    /** A cage that shares cells with earlier ones lies further in, and its sum takes a corner that is still free. */
    private void place(Marking marking, Figure fence) {
        CellSet cells = metrics.shape().cellsAt(fence.spots());
        List<Cage> crossed =
                cages.stream().filter(other -> other.cells().intersects(cells)).toList();
        int depth = crossed.stream().mapToInt(other -> other.depth() + 1).max().orElse(0) % 3;
        GlyphVector sum = painting.shape(fence.text(), font);
        if (!cells.isEmpty()) {
            Rectangle box = fence.text().isEmpty() ? new Rectangle() : freeBox(cells, sum, crossed);
            cages.add(new Cage(marking, fence, cells, depth, sum, box));
        }
    }

    private Rectangle freeBox(CellSet cells, GlyphVector sum, List<Cage> crossed) {
        Rectangle box = boxIn(cells.first(), sum);
        for (int cell : cells) {
            if (isFree(boxIn(cell, sum), crossed)) {
                box = boxIn(cell, sum);
                break;
            }
        }
        while (!isFree(box, crossed)) {
            box.x += box.height;
        }
        return box;
    }

    private static boolean isFree(Rectangle box, List<Cage> others) {
        return others.stream().noneMatch(other -> other.box().intersects(box));
    }

    private Rectangle boxIn(int cell, GlyphVector sum) {
        Rectangle bounds = metrics.boundsOf(cell);
        int margin = Math.round(painting.share(0.06));
        int padding = Math.round(painting.share(0.04));
        return new Rectangle(
                bounds.x + margin,
                bounds.y + margin,
                (int) Math.ceil(sum.getLogicalBounds().getWidth()) + padding,
                Math.round(font.getSize2D() * 0.75f) + padding);
    }

    /** Every cell has its dashes in the same places, so that corners are closed and neighbours look alike. */
    private void paintSide(Cage cage, int cell, int down, int right) {
        if (metrics.joins(cage.cells(), cell, down, right)) {
            return;
        }
        int side = metrics.cell();
        int inset = Math.max(2, (int) Math.round(side * (INSET + cage.depth() * 0.055)));
        int from = endOf(cage, cell, down, right, -1, inset);
        int to = side - endOf(cage, cell, down, right, 1, inset);
        int across = down + right < 0 ? inset : side - inset - width + metrics.thin() % 2;
        int dashes = side < DigitLayer.SMALL_CELL ? 4 : DASHES_A_CELL;
        double gap = cage.fence().stroke() == Figure.Stroke.SOLID ? 0 : 0.18;
        Rectangle bounds = metrics.boundsOf(cell);
        for (int dash = -1; dash <= dashes; dash++) {
            int start = Math.max(from, (int) Math.round(side * (dash + gap) / dashes));
            int end = Math.min(to + metrics.thin() % 2, (int) Math.round(side * (dash + 1 - gap) / dashes));
            Rectangle bar = down != 0
                    ? new Rectangle(bounds.x + start, bounds.y + across, end - start, width)
                    : new Rectangle(bounds.x + across, bounds.y + start, width, end - start);
            if (end > start && !bar.intersects(cage.box())) {
                painting.fillPixels(bar);
            }
        }
    }

    /** Returns how far short of a cell's corner its side ends: the line turns in, runs on, or turns out. */
    private int endOf(Cage cage, int cell, int down, int right, int end, int inset) {
        int alongDown = down == 0 ? end : 0;
        int alongRight = down == 0 ? 0 : end;
        if (!metrics.joins(cage.cells(), cell, alongDown, alongRight)) {
            return inset;
        }
        return metrics.joins(cage.cells(), cell, alongDown + down, alongRight + right) ? -inset - width : 0;
    }
}
