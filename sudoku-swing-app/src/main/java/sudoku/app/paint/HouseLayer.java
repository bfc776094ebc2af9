package sudoku.app.paint;

import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import sudoku.api.Cell;
import sudoku.api.ExtraHouse;
import sudoku.api.HouseStyle;
import sudoku.app.paint.Palette.Ink;
import sudoku.engine.puzzle.CellSet;

/** Extra houses. Shading has a dashed edge too, since a copier may lose the grey. */
final class HouseLayer {
    private HouseLayer() {}

    static void paint(Sheet sheet) {
        for (ExtraHouse house : sheet.picture().extraHouses) {
            if (house.style() == HouseStyle.SHADED) {
                CellSet cells = CellSet.of(house.cells().stream()
                        .mapToInt(cell -> indexOf(cell, sheet))
                        .toArray());
                Area outline = sheet.metrics().outlineOf(cells, Math.round(sheet.share(0.07)));
                sheet.fill(outline, Ink.HOUSE_SHADE);
                sheet.drawDashed(outline, Ink.HOUSE_LINE, sheet.share(0.025));
            }
        }
        for (ExtraHouse house : sheet.picture().extraHouses) {
            if (house.style() == HouseStyle.LINE) {
                paintLine(sheet, house);
            }
        }
    }

    private static void paintLine(Sheet sheet, ExtraHouse house) {
        Path2D line = new Path2D.Double();
        Path2D betweenCells = new Path2D.Double();
        Point2D from = sheet.metrics().centreOf(indexOf(house.cells().get(0), sheet));
        line.moveTo(from.getX(), from.getY());
        for (Cell cell : house.cells().subList(1, house.cells().size())) {
            Point2D to = sheet.metrics().centreOf(indexOf(cell, sheet));
            line.lineTo(to.getX(), to.getY());
            // The darker line stops short of each cell's middle, where it would cross the digit.
            double gap = sheet.share(0.36) / from.distance(to);
            double across = to.getX() - from.getX();
            double down = to.getY() - from.getY();
            betweenCells.moveTo(from.getX() + across * gap, from.getY() + down * gap);
            betweenCells.lineTo(to.getX() - across * gap, to.getY() - down * gap);
            from = to;
        }
        sheet.draw(line, Ink.HOUSE_SHADE, sheet.share(0.3));
        sheet.draw(betweenCells, Ink.HOUSE_LINE, sheet.share(0.025));
    }

    private static int indexOf(Cell cell, Sheet sheet) {
        return cell.row() * sheet.picture().size + cell.column();
    }
}
