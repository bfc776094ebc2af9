package sudoku.formats.raw;

import java.util.Arrays;

/** Turns the walls between cells into regions or cages. Every wall stands until it is opened. */
public final class Walls {

    private final int size;
    private final int[] areas;

    public Walls(int size) {
        this.size = size;
        this.areas = new int[size * size];
        Arrays.setAll(areas, cell -> cell);
    }

    public void openRightOf(int row, int column) {
        join(row * size + column, row * size + column + 1);
    }

    public void openBelow(int row, int column) {
        join(row * size + column, (row + 1) * size + column);
    }

    public void join(int one, int other) {
        int kept = areas[one];
        int merged = areas[other];
        Arrays.setAll(areas, cell -> areas[cell] == merged ? kept : areas[cell]);
    }

    /** Returns for each cell a number that the cells of its area share. */
    public int[] areas() {
        return areas.clone();
    }

    /** Returns a label for each cell, in order of first appearance. */
    public String labels() {
        var order = Arrays.stream(areas).distinct().boxed().toList();
        return RawPuzzle.labelsOf(
                Arrays.stream(areas).map(area -> order.indexOf(area) + 1).toArray());
    }
}
