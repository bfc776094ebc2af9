package sudoku.engine.format;

import java.util.Arrays;

/** Turns the walls between cells into regions. Every wall stands until it is opened. */
final class Walls {
    private static final String LABELS = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

    private final int size;
    private final int[] regions;

    Walls(int size) {
        this.size = size;
        this.regions = new int[size * size];
        Arrays.setAll(regions, cell -> cell);
    }

    void openRightOf(int row, int column) {
        join(row * size + column, row * size + column + 1);
    }

    void openBelow(int row, int column) {
        join(row * size + column, (row + 1) * size + column);
    }

    /** Returns a label for each cell, in order of first appearance. */
    String labels() {
        var order = Arrays.stream(regions).distinct().boxed().toList();
        StringBuilder labels = new StringBuilder();
        for (int region : regions) {
            labels.append(LABELS.charAt(Math.min(order.indexOf(region), LABELS.length() - 1)));
        }
        return labels.toString();
    }

    private void join(int one, int other) {
        int kept = regions[one];
        int merged = regions[other];
        Arrays.setAll(regions, cell -> regions[cell] == merged ? kept : regions[cell]);
    }
}
