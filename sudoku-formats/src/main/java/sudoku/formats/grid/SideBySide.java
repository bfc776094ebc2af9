package sudoku.formats.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.formats.loose.LooseLines;
import sudoku.formats.scan.Fields;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/** Grids that stand next to each other. They count only if every one has exactly the shape of a board. */
final class SideBySide {
    private static final int MOST_GRIDS = 4;

    /** A grid with a rule under every row, labels and a heading. */
    private static final int MOST_LINES = 24;

    private static final int WIDEST_GAP_IN_SHEET = 3;
    private static final Pattern GUTTER = Pattern.compile("(?<=#) ++(?=#)");
    private static final Pattern WHOLE_PUZZLE = Pattern.compile("[^\\s,;|‖]{16}");

    private SideBySide() {}

    /** Takes the grids that start at the next line, from left to right. If there are not several, takes nothing. */
    static List<Table> read(Source source, Line first) throws IOException {
        if (!mayBeRows(first)) {
            return List.of();
        }
        List<Line> lines = new ArrayList<>();
        for (Line line = first; line != null && mayBeRows(line); line = source.peek(lines.size())) {
            if (lines.size() == MOST_LINES) {
                return List.of();
            }
            lines.add(RowText.tidy(line));
        }
        for (List<List<Line>> parts : List.of(atEmptyFields(lines), atWidestGutters(lines))) {
            if (parts.size() > 1 && parts.size() <= MOST_GRIDS) {
                List<Table> tables = parts.stream().map(Table::ofCharacters).toList();
                if (tables.stream().allMatch(SideBySide::isOneBoard)) {
                    source.skip(lines.size());
                    return tables;
                }
            }
        }
        return List.of();
    }

    /** Puzzle lines are ruled out one by one, so that they are answered without a look at the next. */
    private static boolean mayBeRows(Line line) {
        String text = line.text();
        if (Marks.hasGiven(text) && WHOLE_PUZZLE.matcher(text).find()) {
            return false;
        }
        return RowText.belongsToGrid(RowText.tidy(line))
                && LooseLines.read(line).stream()
                        .allMatch(raw -> raw.size() == 0
                                || (raw.size() < Marks.LARGEST && text.strip().contains("  ")));
    }

    private static boolean isOneBoard(Table table) {
        return !table.unclear()
                && table.size() >= Marks.SMALLEST
                && table.size() <= Marks.LARGEST
                && table.rows().size() == table.size();
    }

    private static List<List<Line>> atWidestGutters(List<Line> lines) {
        int width = lines.stream().mapToInt(line -> line.text().length()).max().orElse(0);
        char[] ink = " ".repeat(width).toCharArray();
        for (Line line : lines) {
            for (int column = 0; column < line.text().length(); column++) {
                ink[column] = Character.isWhitespace(line.text().charAt(column)) ? ink[column] : '#';
            }
        }
        List<MatchResult> gutters = GUTTER.matcher(new String(ink)).results().toList();
        int widest =
                gutters.stream().mapToInt(gap -> gap.group().length()).max().orElse(0);
        if (widest == 1 && lines.get(0).text().contains("\t")) {
            gutters = gutters.stream().filter(gap -> isTab(lines, gap.start())).toList();
        }
        List<List<Line>> parts = new ArrayList<>();
        int start = 0;
        for (MatchResult gutter : gutters) {
            if (gutter.group().length() == widest) {
                parts.add(columns(lines, start, gutter.start()));
                start = gutter.end();
            }
        }
        parts.add(columns(lines, start, width));
        return parts;
    }

    private static boolean isTab(List<Line> lines, int column) {
        return lines.stream().allMatch(line -> line.text().startsWith("\t", column));
    }

    private static List<Line> columns(List<Line> lines, int from, int to) {
        return lines.stream()
                .map(line -> RowText.tidy(line.withText((line.text() + " ".repeat(to)).substring(from, to))))
                .filter(line -> !line.isBlank())
                .toList();
    }

    /** In a spreadsheet, the outermost columns must be in use, or padding would leave it open where the grids lie. */
    private static List<List<Line>> atEmptyFields(List<Line> lines) {
        List<List<String>> rows =
                lines.stream().map(line -> Fields.delimited(line.text())).toList();
        int size = rows.size();
        int width = rows.get(0).size();
        if (width <= size || rows.stream().anyMatch(row -> row.size() != width)) {
            return List.of();
        }
        Set<Integer> used = IntStream.range(0, width)
                .filter(column -> rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .boxed()
                .collect(Collectors.toSet());
        for (int gap = 1; gap <= WIDEST_GAP_IN_SHEET && used.contains(0) && used.contains(width - 1); gap++) {
            int pitch = size + gap;
            if ((width + gap) % pitch == 0 && used.stream().allMatch(column -> column % pitch < size)) {
                return IntStream.iterate(0, start -> start < width, start -> start + pitch)
                        .mapToObj(start -> fields(lines, rows, start))
                        .toList();
            }
        }
        return List.of();
    }

    private static List<Line> fields(List<Line> lines, List<List<String>> rows, int start) {
        return IntStream.range(0, lines.size())
                .mapToObj(i ->
                        lines.get(i).withText(String.join(",", rows.get(i).subList(start, start + rows.size()))))
                .toList();
    }
}
