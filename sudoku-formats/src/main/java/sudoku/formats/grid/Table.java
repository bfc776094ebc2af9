package sudoku.formats.grid;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.formats.raw.CellWords;
import sudoku.formats.scan.Fields;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;

/**
 * The rows of one or more grids, without their frames, labels and padding.
 *
 * @param lines all that it takes up
 * @param size how many cells a row should have
 * @param unclear whether padding leaves it open which rows or columns are the grid
 */
record Table(List<Line> lines, List<Row> rows, int size, boolean unclear) {
    /** Reads grids up to 9x9, which may follow each other with no break. */
    static Table ofCharacters(List<Line> written) {
        List<Line> lines = BlankCells.dotted(written);
        List<Row> all = Labels.offSmallRows(split(lines));
        if (all.stream().noneMatch(row -> row.marks().contains(" "))) {
            int size = Row.usualWidth(all);
            return new Table(lines, Labels.offSmallColumns(all, size), size, false);
        }
        List<Row> rows = Labels.offSmallSheet(all);
        int width = Row.widest(rows);
        int usual = Row.usualWidth(rows);
        List<Boolean> used = Padding.usedColumns(rows, width);
        int least = Math.max(Collections.frequency(used, true), highestDigit(rows));
        int size = width == rows.size() && width <= Marks.LARGEST ? width : sizeBetween(least, width, 4, 6, 9);
        List<Integer> columns = Padding.choose(used, size);
        if (columns.isEmpty()) {
            return new Table(lines, rows, size, width > size);
        }
        List<Row> kept =
                rows.stream().filter(row -> !row.isBlank() || row.width() > 2).toList();
        Predicate<Row> whole = row -> row.width() == usual || (usual == width && row.width() > columns.get(size - 1));
        return new Table(lines, Padding.keep(columns, kept, row -> Marks.hasGiven(row.marks()), whole), size, false);
    }

    /** Reads the grid above 9x9 that a block starts with, if any. */
    static Optional<Table> ofWords(List<Row> block) {
        List<Row> filled =
                block.stream().filter(row -> !row.isBlank() && !row.isRuling()).toList();
        if (filled.size() < Marks.SMALLEST) {
            return Optional.empty();
        }
        Row top = filled.get(0);
        boolean sheet = filled.stream().anyMatch(row -> row.cells().contains("") && !Labels.headsLargeGrid(row));
        int width = Row.widthAtTop(filled);
        if (!sheet && !Labels.headsLargeGrid(top) && Math.abs(top.width() - width) > 2) {
            return Optional.empty();
        }
        boolean dashed = filled.stream()
                .anyMatch(row -> row.cells().contains("-") || row.cells().contains("_"));
        List<Row> all = block.stream()
                .filter(row -> row.isRuling()
                        ? dashed && row.width() == width && !row.line().text().contains("+")
                        : !row.line().isBlank() && (sheet || !row.isBlank()))
                .toList();
        List<Row> rows = Labels.offLargeGrid(all, top);
        return rows.isEmpty()
                ? Optional.empty()
                : Optional.of(sheet ? firstInSheet(block, rows) : firstDrawn(block, rows))
                        .filter(Table::isLarge);
    }

    boolean isWhole() {
        return !unclear && rows.size() == size && rows.stream().allMatch(row -> row.width() == size);
    }

    /** Tells whether rows are missing, which may follow after a blank line. */
    boolean isShort() {
        return rows.size() < size && size >= Marks.SMALLEST && size <= Marks.LARGEST + 1;
    }

    /** Tells whether the rows are few enough to be one grid, with labels that cannot be told from cells yet. */
    boolean isAtMostOneGrid() {
        long sure = rows.stream().filter(row -> !row.isDoubtful()).count();
        return sure <= size;
    }

    /** Small grids side by side, or one to a line, have the shape of a large one. Its digits or its frame tell. */
    private boolean isLarge() {
        int smallest = Marks.LARGEST + 1;
        long high = rowsWithDigitAbove(Marks.LARGEST);
        if (!isWhole()) {
            // A 9x9 with labels, or with a map of letters, can be 11 wide.
            return size > smallest + 1 && rows.size() >= smallest && high >= Grids.FEWEST_HIGH_DIGITS;
        }
        String top = lines.get(0).text().strip();
        boolean framed = top.matches("\\+[-=+]++") && !top.contains("++");
        // Sixteen or twenty-five cells are a small board too, as long as their digits fit it.
        int small = Marks.sizeOf(size) == 0 ? Marks.LARGEST : Marks.sizeOf(size);
        return size >= smallest
                && (framed
                        || rowsWithDigitAbove(small) >= Grids.FEWEST_HIGH_DIGITS
                        || (high > 0 && size > smallest + 1)
                        || (size == smallest && Row.cellsOf(rows).containsAll(List.of("0", "."))));
    }

    /** The outermost cells do not count, since they may be labels. */
    private long rowsWithDigitAbove(int digit) {
        return Labels.trimmed(rows, 1, 1).stream()
                .filter(row -> row.cells().stream()
                        .anyMatch(cell -> CellWords.valueOf(cell) > digit
                                && (cell.length() != 1 || !Marks.isEmpty(cell.charAt(0)))))
                .count();
    }

    /** Splits all lines in the same way, and leaves out those of the frame. */
    private static List<Row> split(List<Line> lines) {
        List<Line> telling = lines.stream().filter(Table::hasLetterOrDigit).toList();
        Function<Line, Row> splitter = splitterFor(telling.isEmpty() ? lines : telling);
        List<Row> all = lines.stream().map(splitter).toList();
        List<Row> sure =
                all.stream().filter(row -> hasLetterOrDigit(row.line())).toList();
        String used = sure.stream().map(Row::marks).collect(Collectors.joining());
        int width = Row.usualWidth(sure);
        // The only empty cells may be a whole row of dashes.
        boolean lacksEmptyRow = !used.isEmpty() && used.chars().allMatch(Marks::isGiven) && sure.size() % width != 0;
        Predicate<Row> isEmptyRow = row -> row.width() > 0
                && (lacksEmptyRow
                        || row.marks().chars().allMatch(mark -> isDotOrBlank(mark) || used.indexOf(mark) >= 0))
                && (row.marks().chars().allMatch(Table::isDotOrBlank)
                        || (Math.abs(row.width() - width) <= 1
                                && !row.line().text().contains("+")));
        return all.stream()
                .filter(row -> hasLetterOrDigit(row.line()) || isEmptyRow.test(row))
                .toList();
    }

    private static boolean isDotOrBlank(int mark) {
        return mark == '.' || mark == ' ';
    }

    private static boolean hasLetterOrDigit(Line line) {
        return Marks.hasGiven(line.text()) || line.text().chars().anyMatch(Character::isLetterOrDigit);
    }

    private static Function<Line, Row> splitterFor(List<Line> lines) {
        for (Function<String, List<String>> fields :
                List.<Function<String, List<String>>>of(Fields::delimited, Fields::barred)) {
            List<List<String>> split =
                    lines.stream().map(line -> fields.apply(line.text())).toList();
            boolean most = split.stream().filter(row -> !row.isEmpty()).count() * 2 > lines.size();
            // Where every empty cell has its mark, an empty field is only padding, and characters tell more.
            boolean marked = most
                    && split.stream()
                            .flatMap(List::stream)
                            .anyMatch(field -> field.length() == 1 && ".xX_*?-".contains(field))
                    && lines.stream().allMatch(line -> line.text().indexOf('|') >= 0);
            if (most && !marked) {
                return line -> {
                    List<String> sound = fields.apply(line.text());
                    List<String> cells = sound.isEmpty() ? Fields.withOneStray(line.text()) : sound;
                    return cells.isEmpty() ? Row.ofCharacters(line) : Row.ofFields(line, cells);
                };
            }
        }
        return Row::ofCharacters;
    }

    private static int highestDigit(List<Row> rows) {
        String marks = rows.stream().map(Row::marks).collect(Collectors.joining());
        return marks.chars().filter(Marks::isGiven).max().orElse('0') - '0';
    }

    /** Returns the first of the usual sizes that a spreadsheet has room for, or else its whole width. */
    private static int sizeBetween(int least, int width, int... usualSizes) {
        return IntStream.of(usualSizes)
                .filter(size -> size >= least && size <= width)
                .findFirst()
                .orElse(width);
    }

    private static Table firstDrawn(List<Row> block, List<Row> all) {
        int size = Row.widthAtTop(all);
        List<Row> rows =
                all.stream().takeWhile(row -> Math.abs(row.width() - size) <= 2).toList();
        long sure = rows.stream().filter(row -> !row.isRuling()).count();
        rows = sure % Math.max(1, size) == 0
                ? rows.stream().filter(row -> !row.isRuling()).toList()
                : rows;
        // One row too many is a fault of this grid, and many more are the next grid.
        rows = rows.size() > size + 1 ? rows.subList(0, size) : rows;
        return new Table(linesOf(block, rows), rows, size, false);
    }

    private static Table firstInSheet(List<Row> block, List<Row> all) {
        int width = Row.widest(all);
        List<Row> filled = Row.filled(all);
        List<Row> rows = filled.size() > width + 1 ? all.subList(0, all.indexOf(filled.get(0)) + width) : all;
        List<Boolean> used = Padding.usedColumns(rows, width);
        int height = Row.filled(rows).size();
        int least = Math.max(Collections.frequency(used, true), height);
        int size = width == rows.size() ? width : sizeBetween(least, width, 9, 10, 12, 15, 16, 20, 25);
        List<Integer> columns = Padding.choose(used, size);
        List<Integer> kept =
                Padding.choose(rows.stream().map(row -> !row.isBlank()).toList(), size);
        if (columns.isEmpty() || kept.isEmpty()) {
            return new Table(linesOf(block, rows), rows, size, rows.size() >= size && height <= size);
        }
        List<Row> grid = kept.stream().map(rows::get).toList();
        return new Table(
                linesOf(block, rows),
                Padding.keep(columns, grid, row -> !row.isBlank(), row -> row.width() == width),
                size,
                false);
    }

    /** Returns the block's lines up to the last row, and the ruling below that. */
    private static List<Line> linesOf(List<Row> block, List<Row> rows) {
        long last = rows.isEmpty() ? 0 : rows.get(rows.size() - 1).line().number();
        int end =
                (int) block.stream().filter(row -> row.line().number() <= last).count();
        boolean ruled = end < block.size() && block.get(end).isRuling();
        return block.stream().limit(end + (ruled ? 1 : 0)).map(Row::line).toList();
    }
}
