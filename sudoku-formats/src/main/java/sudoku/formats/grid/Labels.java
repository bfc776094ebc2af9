package sudoku.formats.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.formats.raw.CellWords;
import sudoku.formats.scan.Fields;
import sudoku.formats.scan.Marks;

/** Drops the labels of rows and columns. They look like givens, so only the grid's shape gives them away. */
final class Labels {
    private static final Pattern LIST_ITEM = Pattern.compile("\\s*\\d\\.\\s.*");

    private Labels() {}

    /** Tells whether characters count up from 0 or 1. */
    static boolean countUp(String labels) {
        return "123456789".startsWith(labels) || "012345678".startsWith(labels);
    }

    /** Tells whether words count up from 0, 1 or A. After 9 they may start again with 0. */
    private static boolean countUp(List<String> labels) {
        int first = CellWords.valueOf(labels.get(0));
        return (first == 0 || first == 1 || labels.get(0).equalsIgnoreCase("A"))
                && IntStream.range(0, labels.size()).allMatch(i -> {
                    int value = CellWords.valueOf(labels.get(i));
                    return value == first + i || (first <= 1 && value == (first + i) % 10);
                });
    }

    static boolean headsSmallGrid(Row row) {
        String labels = row.marks().strip();
        return labels.length() >= Marks.SMALLEST && countUp(labels);
    }

    static boolean headsLargeGrid(Row row) {
        List<String> labels = labelsIn(row);
        return labels.size() > Marks.LARGEST && countUp(labels);
    }

    private static List<String> labelsIn(Row row) {
        return row.cells().stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** Drops the numbers beside the rows of one small grid, if its rows are too wide with them. */
    static List<Row> offSmallRows(List<Row> all) {
        List<Row> rows = all.stream()
                .filter(row -> !headsSmallGrid(row) && !row.isBlank())
                .toList();
        int size = rows.size();
        if (size < Marks.SMALLEST || Row.widest(rows) <= size) {
            return all;
        }
        for (int column = 0; column < 2; column++) {
            if (numbersRows(rows, column)) {
                boolean dotted = rows.stream()
                        .allMatch(row -> row.width() == size + 2
                                && LIST_ITEM.matcher(row.line().text()).matches());
                int left = column + (dotted ? 2 : 1);
                return trimmed(rows, left, endInNumbers(rows, left + size) ? 1 : 0);
            }
        }
        return endInNumbers(rows, size) ? trimmed(rows, 0, 1) : all;
    }

    private static boolean endInNumbers(List<Row> rows, int column) {
        return rows.stream().allMatch(row -> row.width() == column + 1) && numbersRows(rows, column);
    }

    private static boolean numbersRows(List<Row> rows, int column) {
        String labels = Fields.marks(rows.stream().map(row -> row.cell(column)).toList());
        // They may count from the bottom up, as on a chessboard.
        return countUp(labels) || "987654321".endsWith(labels);
    }

    /** Drops column numbers and a puzzle's own number, if the rows are too many with them and right without. */
    static List<Row> offSmallColumns(List<Row> rows, int size) {
        List<Row> numberless = rows.stream()
                .filter(row -> row.width() >= size - 1 || row.width() > Marks.SMALLEST + 1)
                .toList();
        if (size == 0 || (rows.size() % size == 0 && numberless.size() % size != 0)) {
            return rows;
        }
        List<Row> kept = new ArrayList<>(numberless);
        for (int end = 0; end < 2 && kept.size() > size && kept.size() % size != 0; end++) {
            int index = end == 0 ? 0 : kept.size() - 1;
            if (headsSmallGrid(kept.get(index)) || kept.get(index).width() != size) {
                kept.remove(index);
            }
        }
        return kept.size() % size == 0 || kept.stream().anyMatch(Row::isDoubtful) ? kept : rows;
    }

    /** Drops the column numbers of a spreadsheet, and the empty rows above them. */
    static List<Row> offSmallSheet(List<Row> all) {
        List<Row> filled = Row.filled(all);
        Row top = filled.isEmpty() ? all.get(0) : filled.get(0);
        List<Row> below = all.subList(all.indexOf(top) + 1, all.size());
        int labels = labelsIn(top).size();
        return headsSmallGrid(top) && (filled.size() > labels || below.size() == labels) ? below : all;
    }

    /** A full top row may count up by chance, so it is a heading only if enough rows follow it. */
    static List<Row> offLargeGrid(List<Row> all, Row top) {
        int labels = labelsIn(top).size();
        List<Row> below = all.subList(all.indexOf(top) + 1, all.size());
        boolean headed = headsLargeGrid(top)
                && below.size() >= labels
                && below.stream()
                        .anyMatch(row -> row.width() > labels
                                || row.cells().stream().anyMatch(cell -> CellWords.valueOf(cell) == CellWords.EMPTY));
        List<Row> rows = headed ? below.subList(0, labels) : all;
        List<Row> sample = Row.filled(rows).stream().limit(Marks.LARGEST).toList();
        if (sample.isEmpty()) {
            return List.of();
        }
        int width = Row.widthAtTop(sample);
        boolean left = countUp(sample.stream().map(row -> row.cell(0)).toList());
        boolean right = countUp(sample.stream().map(row -> row.cell(width - 1)).toList());
        // A column that counts up belongs to the grid if the grid is square with it.
        return (!left && !right) || (width == rows.size() && !headed)
                ? rows
                : trimmed(rows, left ? 1 : 0, right ? 1 : 0);
    }

    static List<Row> trimmed(List<Row> rows, int left, int right) {
        return rows.stream().map(row -> row.columns(left, row.width() - right)).toList();
    }
}
