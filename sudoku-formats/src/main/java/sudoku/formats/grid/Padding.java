package sudoku.formats.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tells the empty rows or columns of a grid from empty ones around it. */
final class Padding {
    private Padding() {}

    /**
     * Returns the places of the grid's rows or columns, or none if there is no way to choose them or more than one.
     *
     * @param used for each row or column, whether it surely belongs to the grid
     */
    static List<Integer> choose(List<Boolean> used, int size) {
        List<Integer> sure =
                IntStream.range(0, used.size()).filter(used::get).boxed().toList();
        if (sure.size() == size) {
            return sure;
        }
        int earliest = Math.max(0, used.lastIndexOf(true) + 1 - size);
        int latest = sure.isEmpty() ? used.size() - size : Math.min(sure.get(0), used.size() - size);
        return earliest == latest ? range(earliest, earliest + size) : List.of();
    }

    static List<Boolean> usedColumns(List<Row> rows, int width) {
        List<Boolean> used = new ArrayList<>(Collections.nCopies(width, false));
        for (Row row : rows) {
            for (int column = 0; column < row.width(); column++) {
                used.set(column, used.get(column) || !row.cell(column).isEmpty());
            }
        }
        return used;
    }

    /**
     * Cuts rows down to the grid's columns. Some programs leave out the empty cells at the end of every row. If this
     * one did not, a row that is not whole has lost a cell, and stays as it is so that it is refused.
     *
     * @param telling which rows show whether the program leaves such cells out
     */
    static List<Row> keep(List<Integer> columns, List<Row> rows, Predicate<Row> telling, Predicate<Row> whole) {
        boolean trimmed = rows.stream()
                .filter(telling)
                .noneMatch(row -> row.cell(row.width() - 1).isEmpty());
        return rows.stream()
                .map(row -> trimmed || row.isBlank() || whole.test(row) ? row.columns(columns) : row)
                .toList();
    }

    static List<Integer> range(int from, int to) {
        return IntStream.range(from, to).boxed().toList();
    }
}
