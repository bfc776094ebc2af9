package sudoku.render.paint;

import java.awt.Rectangle;
import java.awt.geom.RoundRectangle2D;
import sudoku.render.paint.Palette.Ink;

/** Outlines: the selection, the cursor, and where a hint says to look. */
final class SelectionLayer {
    private SelectionLayer() {}

    static void paint(Painting painting) {
        BoardPicture picture = painting.picture();
        BoardMetrics metrics = painting.metrics();
        int thick = metrics.thick();
        if (!picture.focus.isEmpty() && picture.hasCages && !picture.strongColours) {
            // Dashes would be taken for one more cage, and would hide the real ones.
            painting.draw(metrics.outlineOf(picture.focus, 0), Ink.HINT_MARK, thick * 1.7f);
        } else if (!picture.focus.isEmpty()) {
            painting.drawDashed(
                    metrics.outlineOf(picture.focus, thick + 1),
                    painting.palette().of(picture.strongColours ? Ink.ERROR : Ink.HINT_MARK),
                    thick);
        }
        // Without the focus there is no cursor, but the pad still writes into the selected cell.
        if (picture.selection.size() > (picture.cursor < 0 ? 0 : 1)) {
            painting.draw(metrics.outlineOf(picture.selection, thick), Ink.CURSOR, thick * 0.7f);
        }
        if (picture.cursor >= 0) {
            Rectangle cell = metrics.boundsOf(picture.cursor);
            // An odd width is centred on half pixels, as the borders are.
            double inset = thick + (thick % 2) * 0.5;
            double side = cell.width - 2 * thick;
            double corner = painting.share(0.12);
            painting.draw(
                    new RoundRectangle2D.Double(cell.x + inset, cell.y + inset, side, side, corner, corner),
                    Ink.CURSOR,
                    thick);
        }
    }
}
