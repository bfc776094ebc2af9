package sudoku.formats;

import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;

/**
 * Draws a board in ASCII with its real region borders. The drawing is a lattice in which odd rows and columns are cells
 * and even ones are the gaps between them. Usual boxes leave out the gaps that hold no border.
 */
public final class GridDrawing {
    private static final int BORDER = -1;
    private static final int OFF_BOARD = -2;

    private final Geometry geometry;
    private final Grid digits;
    private final int lastY;
    private final int lastX;
    private final boolean[] keptColumns;

    private GridDrawing(Geometry geometry, Grid digits) {
        this.geometry = geometry;
        this.digits = digits;
        this.lastY = 2 * geometry.shape().rows();
        this.lastX = 2 * geometry.shape().columns();
        this.keptColumns = new boolean[lastX + 1];
        for (int x = 0; x <= lastX; x++) {
            int column = x;
            keptColumns[x] = isKept(x, lastY, y -> regionAt(y, column));
        }
    }

    /** Returns the lines of the drawing, each with its line feed. */
    public static String draw(Geometry geometry, Grid digits) {
        return draw(geometry, digits, (region, text) -> text);
    }

    /** Passes each stretch of text that lies inside one region through {@code paint}. */
    public static String draw(Geometry geometry, Grid digits, BiFunction<Integer, String, String> paint) {
        GridDrawing drawing = new GridDrawing(geometry, digits);
        StringBuilder text = new StringBuilder();
        for (int y = 0; y <= drawing.lastY; y++) {
            int row = y;
            if (drawing.isKept(y, drawing.lastX, x -> drawing.regionAt(row, x))) {
                text.append(drawing.lineAt(y, paint).stripTrailing()).append('\n');
            }
        }
        return text.toString();
    }

    /** Tells whether a row or a column of the lattice is drawn. */
    private boolean isKept(int place, int length, IntUnaryOperator regionAlong) {
        return place % 2 == 1
                || !geometry.hasUsualBoxes()
                || IntStream.range(0, length / 2).anyMatch(cell -> regionAlong.applyAsInt(2 * cell + 1) == BORDER);
    }

    private String lineAt(int y, BiFunction<Integer, String, String> paint) {
        StringBuilder text = new StringBuilder();
        StringBuilder stretch = new StringBuilder();
        for (int x = 0; x <= lastX; x++) {
            int region = regionAt(y, x);
            stretch.append(keptColumns[x] ? textAt(y, x) : "");
            if (x == lastX || regionAt(y, x + 1) != region) {
                text.append(region < 0 ? stretch : paint.apply(region, stretch.toString()));
                stretch.setLength(0);
            }
        }
        return text.toString();
    }

    private String textAt(int y, int x) {
        int region = regionAt(y, x);
        if (x % 2 == 1) {
            String inside = y % 2 == 1 && region >= 0 ? Digits.write(digits.get(geometry.cellAt(y / 2, x / 2))) : " ";
            String cell = region == BORDER ? "---" : " " + inside + " ";
            return keptColumns[x + 1] ? cell : cell.substring(0, 2);
        }
        if (region != BORDER) {
            return " ";
        }
        boolean across = y % 2 == 0 && (regionAt(y, x - 1) == BORDER || regionAt(y, x + 1) == BORDER);
        boolean down = y % 2 == 1 || regionAt(y - 1, x) == BORDER || regionAt(y + 1, x) == BORDER;
        if (across && down) {
            return "+";
        }
        return across ? "-" : "|";
    }

    /** Returns the region of all the cells that touch a place in the lattice, if they have the same. */
    private int regionAt(int y, int x) {
        int above = Math.floorDiv(y - 1, 2);
        int left = Math.floorDiv(x - 1, 2);
        int row = Math.floorDiv(y, 2);
        int column = Math.floorDiv(x, 2);
        int region = regionOf(row, column);
        boolean same =
                regionOf(above, column) == region && regionOf(row, left) == region && regionOf(above, left) == region;
        return same ? region : BORDER;
    }

    private int regionOf(int row, int column) {
        int cell = geometry.cellAt(row, column);
        return cell == BoardShape.NO_CELL ? OFF_BOARD : geometry.regionOf(cell);
    }
}
