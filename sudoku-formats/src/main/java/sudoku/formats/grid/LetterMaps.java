package sudoku.formats.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.formats.raw.RegionMap;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/** Grids of letters that name regions. Such rows look like words, so a map is known by its patches of equal letters. */
final class LetterMaps {
    private LetterMaps() {}

    /** Takes the map that starts at the next line, with any labels of its rows and columns. If none, takes nothing. */
    static Optional<RegionMap> read(Source source) throws IOException {
        Line first = source.peek(0);
        boolean headed = first != null && isRunOfLabels(Row.ofCharacters(first).marks());
        Optional<RegionMap> below = headed ? readFrom(source, 1) : Optional.empty();
        return below.isPresent() ? below : readFrom(source, 0);
    }

    private static Optional<RegionMap> readFrom(Source source, int start) throws IOException {
        List<Row> rows = new ArrayList<>();
        int distance = start;
        for (Line line = source.peek(distance);
                line != null && distance < GridLines.MOST_LINES;
                line = source.peek(++distance)) {
            Row row = Row.ofCharacters(line);
            if ((!rows.isEmpty() || RowText.foreignIn(row.marks()) > 1) && isRow(row)) {
                rows.add(row);
            } else if (distance == 0 || !row.marks().matches("-*") || line.tooLong()) {
                break;
            }
            if (rows.size() >= Marks.SMALLEST && rows.size() == Row.usualWidth(rows)) {
                distance++;
                break;
            }
        }
        rows = withoutLabels(rows);
        int width = Row.usualWidth(rows);
        // If a row is missing, what looked like the columns' labels was the top row.
        int fewestRows = Math.max(Marks.SMALLEST - 1, start > 0 ? width : 0);
        String labels = rows.stream().map(Row::marks).collect(Collectors.joining());
        if (rows.size() < fewestRows || !isPatchy(rows) || !Marks.areRegions(labels, width)) {
            return Optional.empty();
        }
        source.skip(distance);
        return Optional.of(new RegionMap(rows.get(0).line().number(), labels));
    }

    /** Letters of both cases make a word, unless the capital stands apart as the row's label. */
    private static boolean isRow(Row row) {
        return row.marks().matches("[A-Z\\d]{3,11}|[a-z\\d]{3,11}")
                || (row.marks().matches("[A-J][a-z]{4,9}")
                        && row.places().get(1) > row.places().get(0) + 1);
    }

    private static List<Row> withoutLabels(List<Row> rows) {
        String firstColumn =
                rows.stream().map(row -> row.marks().substring(0, 1)).collect(Collectors.joining());
        return Row.usualWidth(rows) == rows.size() + 1 && isRunOfLabels(firstColumn)
                ? Labels.trimmed(rows, 1, 0)
                : rows;
    }

    private static boolean isRunOfLabels(String marks) {
        String labels = marks.toUpperCase(Locale.ROOT);
        return labels.length() >= Marks.SMALLEST
                && (Labels.countUp(labels) || "ABCDEFGHI".startsWith(labels) || labels.equals("ABCDEFGHJ"));
    }

    /** Keeps a title from being taken for the first row of the map below it. */
    private static boolean isPatchy(List<Row> rows) {
        String below = rows.stream().skip(1).map(Row::marks).collect(Collectors.joining());
        return rows.get(0)
                        .marks()
                        .chars()
                        .filter(label -> below.indexOf(label) < 0)
                        .distinct()
                        .count()
                <= 1;
    }
}
