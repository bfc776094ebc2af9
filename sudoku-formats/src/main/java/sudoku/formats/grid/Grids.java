package sudoku.formats.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import sudoku.engine.board.Digits;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.CellWords;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.RegionMap;
import sudoku.formats.scan.Fields;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;
import sudoku.formats.scan.Suspects;

/** Takes loose grids of any size from the input, cuts them into boards, and tells givens from region maps. */
public final class Grids {
    /** So many digits above 9 are no slips of the finger. */
    static final int FEWEST_HIGH_DIGITS = 3;

    private static final int LONGEST_PLAIN_ROW = 40;
    private static final int RULINGS_OF_BOXES = 4;

    private final Source source;
    private final GridLines ahead;
    private final Consumer<RawPuzzle> onGivens;
    private final Consumer<RegionMap> onRegions;

    public Grids(Source source, Consumer<RawPuzzle> onGivens, Consumer<RegionMap> onRegions) {
        this.source = source;
        this.ahead = new GridLines(source);
        this.onGivens = onGivens;
        this.onRegions = onRegions;
    }

    /** Takes a map of letters that starts at the next line, and tells whether there was one. If not, takes nothing. */
    public boolean readLetterMap() throws IOException {
        Optional<RegionMap> letters = LetterMaps.read(source);
        letters.ifPresent(onRegions);
        return letters.isPresent();
    }

    /** Does as {@link #read} for a faultless 9x9. Most grids are such, and need not be tried as anything else. */
    public boolean readPlain(Line first) throws IOException {
        String top = first.text();
        // A puzzle line is ruled out here, so that it is answered without waiting for the next line.
        boolean mayBeTop = top.length() <= LONGEST_PLAIN_ROW
                && RowText.isBare(top)
                && (Marks.countCells(top) <= Marks.LARGEST || top.contains("-+"));
        List<Line> lines = mayBeTop ? ahead.paragraph(0, GridLines.MOST_LINES) : List.of();
        if (lines.size() < Marks.LARGEST
                || lines.size() == GridLines.MOST_LINES
                || !lines.stream().allMatch(line -> RowText.isBare(line.text()))) {
            return false;
        }
        Table table = Table.ofCharacters(lines);
        if (table.size() != Marks.LARGEST || !table.isWhole() || lines.size() > table.size() + RULINGS_OF_BOXES) {
            return false;
        }
        source.skip(lines.size());
        cut(table, Marks.LARGEST);
        return true;
    }

    /** Does as {@link #read} for grids whose rows could be taken for puzzle lines: side by side, large or overlapping. */
    public boolean readWide(Line first) throws IOException {
        List<Table> tables = SideBySide.read(source, first);
        tables.forEach(table -> cut(table, Marks.LARGEST));
        if (!tables.isEmpty() || readLargeLine(first)) {
            return true;
        }
        List<Row> block = ahead.block(first);
        Optional<Reading> picture = Pictures.read(block, source.peekIfReady(block.size()));
        if (picture.isPresent()) {
            source.skip(picture.get().lines());
            picture.get().puzzles().forEachRemaining(onGivens);
            return true;
        }
        Optional<Table> large = Row.widest(block) > Marks.LARGEST ? Table.ofWords(block) : Optional.empty();
        large.ifPresent(table -> {
            source.skip(table.lines().size());
            cut(table, Digits.MOST);
        });
        return large.isPresent();
    }

    /** Takes the grids that start at the next line, and tells whether there were any. If not, takes nothing. */
    public boolean read() throws IOException {
        List<Line> lines = ahead.paragraph(0);
        lines = lines.isEmpty() ? ahead.paragraphWithFaultyTop() : lines;
        if (lines.isEmpty()) {
            return false;
        }
        Table table = Table.ofCharacters(lines);
        if (lines.size() == 1 && (table.rows().isEmpty() || table.size() < Marks.SMALLEST)) {
            return false;
        }
        source.skip(lines.size());
        while (table.isShort() && lines.size() < GridLines.MOST_LINES) {
            int gap = ahead.gap();
            List<Line> more = ahead.paragraph(gap);
            List<Line> joined = new ArrayList<>(lines);
            joined.addAll(more);
            if (more.isEmpty() || !Table.ofCharacters(joined).isAtMostOneGrid()) {
                break;
            }
            source.skip(gap + more.size());
            lines = joined;
            table = Table.ofCharacters(lines);
        }
        cut(table, Marks.LARGEST);
        return true;
    }

    /** Takes a board above 9x9 that has all its cells on one line, set apart singly or by rows. */
    private boolean readLargeLine(Line line) {
        List<String> cells = line.text().length() <= Marks.LARGEST * Marks.LARGEST
                ? List.of()
                : Row.ofWords(line).cells();
        int size = RawPuzzle.sizeOf(cells.size());
        if (size <= Marks.LARGEST || cells.stream().anyMatch(cell -> CellWords.valueOf(cell) == CellWords.UNKNOWN)) {
            return false;
        }
        Optional<String> regions = CellWords.regions(cells);
        boolean high = cells.stream()
                        .filter(cell -> CellWords.valueOf(cell) > Marks.LARGEST)
                        .count()
                >= FEWEST_HIGH_DIGITS;
        if (regions.isPresent()) {
            onRegions.accept(new RegionMap(line.number(), regions.get()));
        } else if (high && !Suspects.hasLink(line.text())) {
            onGivens.accept(CellWords.read(line.number(), cells, size));
        } else {
            return false;
        }
        source.skip(1);
        return true;
    }

    private void cut(Table table, int largest) {
        List<Row> rows = table.rows();
        int size = table.size();
        if (rows.stream().allMatch(Row::isDoubtful) || isNumbering(rows)) {
            return;
        }
        long first = rows.get(0).line().number();
        if (table.unclear()) {
            onGivens.accept(RawPuzzle.refused(first, "grid.padding"));
        } else if (size < Marks.SMALLEST || size > largest) {
            onGivens.accept(RawPuzzle.refused(first, rows.size() == 1 ? "grid.lone" : "grid.width", size));
        } else {
            List<List<Row>> boards = boards(rows, size);
            boards.forEach(board -> emit(board, table));
            if (boards.isEmpty()) {
                onGivens.accept(misshapen(rows, size));
            }
        }
    }

    /** A year or a puzzle's number on a line of its own. */
    private static boolean isNumbering(List<Row> rows) {
        return rows.size() == 1 && rows.get(0).line().text().matches("\\W*+((19|20)\\d\\d|\\d{1,3}|\\.{1,3})\\W*+");
    }

    private static RawPuzzle misshapen(List<Row> rows, int size) {
        long first = rows.get(0).line().number();
        if (rows.size() == 1) {
            return RawPuzzle.refused(first, "grid.lone", size);
        }
        if (rows.size() > size && rows.stream().filter(row -> !row.isDoubtful()).count() < size) {
            return RawPuzzle.refused(first, "grid.padding");
        }
        RawPuzzle raw = RawPuzzle.of(first, Math.abs(rows.size() - size) == 1 ? marks(rows, size) : "");
        return raw.faulty(first, "grid.rows", rows.size(), size);
    }

    /** Returns the rows of each board, or no boards unless all the rows are accounted for. */
    private static List<List<Row>> boards(List<Row> rows, int size) {
        List<Integer> single =
                Padding.choose(rows.stream().map(row -> !row.isDoubtful()).toList(), size);
        if (!single.isEmpty()) {
            return List.of(single.stream().map(rows::get).toList());
        }
        boolean dashesAreCells = rows.size() % size == 0
                && rows.stream().filter(row -> !row.isDoubtful()).count() % size != 0;
        List<List<Row>> boards = new ArrayList<>();
        int start = 0;
        while (start < rows.size()) {
            int end = start + size;
            if (rows.get(start).isDoubtful() && !(rows.get(start).isDashes() && dashesAreCells)) {
                start++;
            } else if (end > rows.size()
                    || (start > 0
                            && rows.get(start - 1).isDoubtful()
                            && rows.get(end - 1).isDoubtful())) {
                return List.of();
            } else {
                boards.add(rows.subList(start, end));
                start = end;
            }
        }
        return boards;
    }

    private void emit(List<Row> rows, Table table) {
        int size = rows.size();
        long first = rows.get(0).line().number();
        Optional<String> regions = size > Marks.LARGEST
                ? CellWords.regions(Row.cellsOf(rows))
                : Optional.of(rows.stream().map(Row::marks).collect(Collectors.joining()))
                        .filter(marks -> Marks.areRegions(marks, size));
        if (regions.isPresent()) {
            onRegions.accept(new RegionMap(first, regions.get()));
            return;
        }
        boolean words = size > Marks.LARGEST && rows.stream().allMatch(row -> row.width() == size);
        RawPuzzle raw = words
                ? CellWords.read(
                        Row.cellsOf(rows),
                        size,
                        cell -> rows.get(cell / size).line().number())
                : RawPuzzle.of(first, marks(rows, size));
        rows.forEach(row -> noteFaults(row, size, raw));
        Borders.apply(rows, table.lines(), raw);
        onGivens.accept(raw);
    }

    private static void noteFaults(Row row, int size, RawPuzzle raw) {
        long line = row.line().number();
        boolean small = size <= Marks.LARGEST;
        if (small && row.places().isEmpty()) {
            Fields.withOneStray(row.line().text()).stream()
                    .filter(field -> field.length() > 1
                            && Fields.delimited(row.line().text()).isEmpty())
                    .forEach(stray -> raw.faulty(line, "grid.mark", PlainText.excerpt(stray, 20), size));
        }
        if (row.width() != size) {
            raw.faulty(line, "grid.row", row.width(), size);
        }
        for (char mark : row.marks().toCharArray()) {
            if (small && mark != ' ' && !Marks.isEmpty(mark) && (mark < '1' || mark > '0' + size)) {
                raw.faulty(line, "grid.mark", PlainText.oneLine(Character.toString(mark)), size);
            }
        }
    }

    /** Returns exactly a board's worth of cells, however many there are. */
    private static String marks(List<Row> rows, int size) {
        StringBuilder marks = new StringBuilder();
        rows.forEach(row -> marks.append(row.marks() + " ".repeat(size), 0, size));
        return marks.append(" ".repeat(size * size)).substring(0, size * size);
    }
}
