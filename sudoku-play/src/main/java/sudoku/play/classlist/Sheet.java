package sudoku.play.classlist;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sudoku.engine.text.Message;

/** The rows of a class list, blank ones too, wherever they came from. Rows and columns count from 0. */
record Sheet(List<List<String>> rows) {
    /** Names stand near the left of even the widest export. */
    private static final int MOST_COLUMNS = 200;

    /** Returns an empty cell for one beyond the end of its row. */
    String cell(int row, int column) {
        return column < rows.get(row).size() ? rows.get(row).get(column) : "";
    }

    List<String> filledCells(int row) {
        return rows.get(row).stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** Returns the rows that are not blank, from one on. */
    IntStream filledRows(int from) {
        return IntStream.range(from, rows.size())
                .filter(row -> !String.join("", rows.get(row)).isEmpty());
    }

    IntStream columns() {
        return IntStream.range(
                0,
                Math.min(MOST_COLUMNS, rows.stream().mapToInt(List::size).max().orElse(0)));
    }

    /** Returns how many cells a pupil's row fills: the median of the rows that are neither titles nor totals. */
    int usualFill(int from) {
        int[] fills = filledRows(from)
                .mapToObj(this::filledCells)
                .filter(cells -> cells.stream().anyMatch(CellText::isName)
                        && !cells.get(0).endsWith(":"))
                .mapToInt(List::size)
                .sorted()
                .toArray();
        return fills.length == 0 ? 1 : fills[fills.length / 2];
    }

    /** Returns a column's cells that are not empty, from a row on. */
    List<String> values(int column, int from) {
        return IntStream.range(from, rows.size())
                .mapToObj(row -> cell(row, column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** Tells whether at least half of a column's values pass a test. Totals with a label do not count. */
    boolean holds(int column, int from, Predicate<String> test) {
        List<String> values = values(column, from);
        long passing = values.stream().filter(test).count();
        long labelled =
                values.stream().filter(test.negate()).filter(Sheet::isLabelled).count();
        return passing > 0 && 2 * passing >= values.size() - labelled;
    }

    private static boolean isLabelled(String cell) {
        return Character.isLetter(cell.charAt(0))
                && CellText.isRemark(cell)
                && !Heading.of(cell).isOfNames();
    }

    /** Tells whether a column's cells mostly have several words, as a whole name has and half of one seldom does. */
    boolean holdsWholeNames(int column, int from) {
        List<String> values = values(column, from);
        return 4 * values.stream().filter(cell -> cell.contains(" ")).count() > 3L * values.size();
    }

    /** A teacher, a town or a house comes again and again, as a pupil's name does not. */
    boolean holdsNames(int column, int from) {
        List<String> values = values(column, from);
        Predicate<String> isName = cell ->
                CellText.isName(cell) && !Vocabulary.allIn(Vocabulary.wordsOf(cell), Vocabulary.VALUE, Vocabulary.SEX);
        return holds(column, from, isName) && 3 * Set.copyOf(values).size() > values.size();
    }

    /** Calls a column as a person would: by its number from 1, and by its first cell from a row on. */
    Message describe(int column, int from) {
        return ClassList.WORDS.message(
                "names.column",
                column + 1,
                ClassList.quoted(values(column, from).get(0)));
    }
}
