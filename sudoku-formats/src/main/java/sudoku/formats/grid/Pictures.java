package sudoku.formats.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.formats.raw.CellWords;
import sudoku.formats.raw.Overlaps;
import sudoku.formats.raw.Reading;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;

/** Overlapping grids, drawn as one picture. A samurai is known by its shape, and any other by the field below it. */
final class Pictures {
    private static final int SIDE = Overlaps.SAMURAI_SIDE;

    private Pictures() {}

    /** @param below the line after the block */
    static Optional<Reading> read(List<Row> block, @Nullable Line below) {
        int size = below == null ? 0 : Overlaps.sizeIn(below.text());
        if (size == 0 && Row.widest(block) <= Marks.LARGEST) {
            return Optional.empty();
        }
        List<Row> rows = block.stream()
                .filter(row -> !row.line().isBlank() && !row.isRuling())
                .toList();
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        long line = rows.get(0).line().number();
        if (size > 0
                && below != null
                && below.text().strip().startsWith("grids=")
                && rows.size() <= rowsIn(below, size)) {
            List<String> cells = rows.stream()
                    .flatMap(row -> row.cells().stream())
                    .filter(cell -> !cell.isEmpty())
                    .toList();
            return Optional.of(new Reading(List.of(CellWords.read(line, cells, size)), block.size(), "", ""));
        }
        if (rows.size() < SIDE) {
            return Optional.empty();
        }
        List<String> picture = new ArrayList<>();
        for (int row = 0; row < SIDE; row++) {
            picture.addAll(spread(rows.get(row), row));
        }
        int end = block.indexOf(rows.get(SIDE - 1)) + 1;
        int lines = end < block.size() && block.get(end).isRuling() ? end + 1 : end;
        return Overlaps.samurai(line, picture).map(raw -> new Reading(List.of(raw), lines, "", ""));
    }

    /** Returns a row's 21 places, whether those between the grids are filled in, left blank or cut off at the end. */
    private static List<String> spread(Row written, int row) {
        List<Integer> columns = IntStream.range(0, SIDE)
                .filter(column -> Overlaps.samuraiHas(row, column))
                .boxed()
                .toList();
        boolean sheet = written.places().isEmpty();
        if (!sheet && written.width() == columns.size()) {
            return IntStream.range(0, SIDE)
                    .mapToObj(column -> written.cell(columns.indexOf(column)))
                    .toList();
        }
        return written.width() == SIDE
                        || (written.width() < SIDE && (sheet || written.width() == columns.get(columns.size() - 1) + 1))
                ? written.columns(0, SIDE).cells()
                : List.of();
    }

    /** More rows than the field speaks of are another board, which stands above the picture. */
    private static int rowsIn(Line field, int size) {
        return size
                + field.text()
                        .strip()
                        .split(" ", 2)[0]
                        .chars()
                        .filter(Character::isUpperCase)
                        .max()
                        .orElse('A')
                - 'A';
    }
}
