package sudoku.engine.board;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.api.Cell;
import sudoku.api.Spot;

/** Which cells a board has, where they lie and what they are called. A cell is its index in reading order. */
public final class BoardShape {
    /** What is found where the board has no cell. */
    public static final int NO_CELL = -1;

    private final int size;
    private final List<Cell> grids;
    private final int rows;
    private final int columns;
    private final int[] cellByPlace;
    private final int[] rowOf;
    private final int[] columnOf;

    /** Makes the shape of one grid with so many digits. */
    public BoardShape(int size) {
        this(size, List.of(Cell.of(0, 0)));
    }

    /** Makes the shape of grids with these top left corners, in reading order. */
    public BoardShape(int size, List<Cell> grids) {
        this(size, grids, size, size);
    }

    private BoardShape(int size, List<Cell> grids, int gridRows, int gridColumns) {
        this.size = size;
        this.grids = List.copyOf(grids);
        rows = grids.get(grids.size() - 1).row() + gridRows;
        columns = Collections.max(grids, Comparator.comparingInt(Cell::column)).column() + gridColumns;
        cellByPlace = new int[rows * columns];
        Arrays.fill(cellByPlace, NO_CELL);
        for (Cell corner : grids) {
            for (int row = corner.row(); row < corner.row() + gridRows; row++) {
                int start = row * columns + corner.column();
                Arrays.fill(cellByPlace, start, start + gridColumns, 0);
            }
        }
        int[] places = new int[cellByPlace.length];
        int count = 0;
        for (int place = 0; place < places.length; place++) {
            if (cellByPlace[place] != NO_CELL) {
                places[count] = place;
                cellByPlace[place] = count++;
            }
        }
        rowOf = new int[count];
        columnOf = new int[count];
        for (int cell = 0; cell < count; cell++) {
            rowOf[cell] = places[cell] / columns;
            columnOf[cell] = places[cell] % columns;
        }
    }

    /** Returns a whole rectangle, whose sides need have nothing to do with its number of digits. */
    public static BoardShape rectangle(int size, int rows, int columns) {
        return new BoardShape(size, List.of(Cell.of(0, 0)), rows, columns);
    }

    public static String rowName(int row) {
        return Character.toString('A' + row);
    }

    public static String columnName(int column) {
        return String.valueOf(column + 1);
    }

    /** Returns the number of digits. */
    public int size() {
        return size;
    }

    /** Returns the top left corner of each grid. */
    public List<Cell> grids() {
        return grids;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public int cellCount() {
        return rowOf.length;
    }

    public CellSet allCells() {
        return CellSet.where(cellCount(), cell -> true);
    }

    public int cellAt(int row, int column) {
        return row < 0 || row >= rows || column < 0 || column >= columns
                ? NO_CELL
                : cellByPlace[row * columns + column];
    }

    /** Returns the cell in a row and a column of one grid, which count from its corner. */
    public int cellIn(int grid, int row, int column) {
        return cellAt(grids.get(grid).row() + row, grids.get(grid).column() + column);
    }

    /** Returns the cell that lies so far down and right of another, or {@link #NO_CELL}. */
    public int shifted(int cell, int down, int right) {
        return cellAt(rowOf(cell) + down, columnOf(cell) + right);
    }

    /** Returns where a half turn of the board takes a cell, or {@link #NO_CELL}. */
    public int opposite(int cell) {
        return cellAt(rows - 1 - rowOf(cell), columns - 1 - columnOf(cell));
    }

    /** Returns where a cursor's step leads: over any gap between grids, and at an edge nowhere new. */
    public int step(int cell, int down, int right) {
        for (int steps = 1; steps < Math.max(rows, columns); steps++) {
            int next = shifted(cell, steps * down, steps * right);
            if (next != NO_CELL) {
                return next;
            }
        }
        return cell;
    }

    /** Returns the cells that share an edge with this one. */
    public CellSet neighboursOf(int cell) {
        return CellSet.of(
                IntStream.of(shifted(cell, -1, 0), shifted(cell, 1, 0), shifted(cell, 0, -1), shifted(cell, 0, 1))
                        .filter(neighbour -> neighbour != NO_CELL)
                        .toArray());
    }

    /** Returns a cell with those that touch it, at a side or a corner. */
    public CellSet around(int cell) {
        return CellSet.where(
                cellCount(),
                other -> Math.abs(rowOf(other) - rowOf(cell)) < 2 && Math.abs(columnOf(other) - columnOf(cell)) < 2);
    }

    public int rowOf(int cell) {
        return rowOf[cell];
    }

    public int columnOf(int cell) {
        return columnOf[cell];
    }

    public int indexOf(Cell cell) {
        return cellAt(cell.row(), cell.column());
    }

    public int cellAt(Spot spot) {
        return cellAt((int) Math.floor(spot.row()), (int) Math.floor(spot.column()));
    }

    /** Returns the cells in which some spots lie. Those off the board are left out. */
    public CellSet cellsAt(List<Spot> spots) {
        return CellSet.of(spots.stream()
                .mapToInt(this::cellAt)
                .filter(cell -> cell != NO_CELL)
                .toArray());
    }

    public int[] indicesOf(List<Cell> cells) {
        int[] indices = new int[cells.size()];
        for (int i = 0; i < indices.length; i++) {
            indices[i] = indexOf(cells.get(i));
        }
        return indices;
    }

    public Cell cell(int cell) {
        return Cell.of(rowOf(cell), columnOf(cell));
    }

    public String nameOf(int cell) {
        return cell(cell).name();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BoardShape shape
                && size == shape.size
                && rows == shape.rows
                && columns == shape.columns
                && grids.equals(shape.grids);
    }

    @Override
    public int hashCode() {
        return size * 31 + grids.hashCode();
    }

    @Override
    public String toString() {
        return size + " at " + grids;
    }
}
