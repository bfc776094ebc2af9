package sudoku.formats.json;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.engine.board.Digits;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.CellWords;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.scan.Marks;

/** Boards with an object for each cell, which holds its digit and perhaps its place, its region and whether it is given. */
final class CellObjects {
    private static final Pattern VALUE = Pattern.compile("(?i)value|val|v|digit|number|num|n|given");
    private static final Pattern GIVEN =
            Pattern.compile("(?i)(?:is_?)?(?:given|fixed|clue|locked|read_?only|initial|original|prefilled)");
    private static final Pattern EDITABLE = Pattern.compile("(?i)(?:is_?)?editable");
    private static final Pattern ROW = Pattern.compile("(?i)row|r|y");
    private static final Pattern COLUMN = Pattern.compile("(?i)col|column|c|x");
    private static final Pattern REGION = Pattern.compile("(?i)region|box|block");
    private static final Pattern RULE = Pattern.compile("(?i).*(?:cage|sum|thermo|arrow|parity|odd|even).*");

    private CellObjects() {}

    /** Reads an array of such objects, or of rows of them. Where they tell their places, empty cells may be left out. */
    static Optional<RawPuzzle> read(Json array) {
        List<Json> cells = array.items().stream()
                .flatMap(item -> item.kind() == Json.Kind.ARRAY ? item.items().stream() : Stream.of(item))
                .toList();
        boolean areCells = cells.size() >= Marks.SMALLEST * Marks.SMALLEST
                && cells.stream().anyMatch(cell -> part(cell, VALUE).isPresent())
                && cells.stream()
                                        .filter(cell -> CellWords.valueOf(symbolOf(cell)) == CellWords.UNKNOWN)
                                        .count()
                                * 4
                        < cells.size()
                && cells.stream().allMatch(cell -> !cell.isSet() || (cell.kind() == Json.Kind.OBJECT && isCell(cell)));
        if (!areCells) {
            return Optional.empty();
        }
        Optional<String> rule = cells.stream()
                .flatMap(cell -> cell.members().keySet().stream()
                        .filter(key ->
                                RULE.matcher(key).matches() && cell.get(key).isSet()))
                .findFirst();
        return rule.isPresent()
                ? Optional.of(RawPuzzle.refused(array.line(), "json.rule", PlainText.excerpt(rule.get(), 30)))
                : Optional.of(board(array.line(), cells));
    }

    /** An object with a long text is more likely a whole puzzle. */
    private static boolean isCell(Json object) {
        return object.members().values().stream()
                .allMatch(member -> member.text().length() < Marks.SMALLEST * Marks.SMALLEST
                        && member.items().size() <= Digits.MOST
                        && member.items().stream().allMatch(Json::isScalar));
    }

    private static RawPuzzle board(long line, List<Json> listed) {
        List<Json> cells = listed.stream().allMatch(cell -> number(cell, ROW) >= 0 && number(cell, COLUMN) >= 0)
                ? inPlace(listed)
                : listed;
        int size = RawPuzzle.sizeOf(cells.size());
        if (size == 0) {
            return RawPuzzle.of(line, new int[cells.size()]);
        }
        boolean marksGivens = cells.stream().anyMatch(cell -> isOn(cell, GIVEN));
        List<String> givens = cells.stream()
                .map(cell -> isOn(cell, EDITABLE) || (marksGivens && !isOn(cell, GIVEN)) ? "" : symbolOf(cell))
                .toList();
        int[] entries = cells.stream()
                .mapToInt(cell -> CellWords.valueOf(symbolOf(cell)))
                .toArray();
        RawPuzzle raw = CellWords.read(line, givens, size).withAttempt(entries, new int[entries.length]);
        int[] regions =
                cells.stream().mapToInt(cell -> 1 + number(cell, REGION)).toArray();
        return IntStream.of(regions).allMatch(region -> region > 0)
                ? raw.withRegions(RawPuzzle.labelsOf(regions))
                : raw;
    }

    /** Places count from 0 if any is 0. A list of the givens alone is taken to be of a 9x9, unless it reaches further. */
    private static List<Json> inPlace(List<Json> listed) {
        IntSummaryStatistics places = listed.stream()
                .flatMapToInt(cell -> IntStream.of(number(cell, ROW), number(cell, COLUMN)))
                .summaryStatistics();
        int first = Math.min(1, places.getMin());
        int reach = places.getMax() - first + 1;
        int size = reach * reach == listed.size() || reach <= 6 ? reach : Math.max(reach, Marks.LARGEST);
        if (size > Digits.MOST) {
            return listed;
        }
        List<Json> cells =
                new ArrayList<>(Collections.nCopies(size * size, listed.get(0).get("")));
        listed.forEach(cell -> cells.set((number(cell, ROW) - first) * size + number(cell, COLUMN) - first, cell));
        return cells;
    }

    private static String symbolOf(Json cell) {
        return part(cell, VALUE).map(Json::text).orElse("");
    }

    private static int number(Json cell, Pattern key) {
        return part(cell, key).map(Json::number).orElse(-1);
    }

    private static boolean isOn(Json cell, Pattern key) {
        return cell.members().entrySet().stream()
                .anyMatch(member -> key.matcher(member.getKey()).matches()
                        && member.getValue().text().matches("true|True|[1-9]\\d?"));
    }

    private static Optional<Json> part(Json cell, Pattern key) {
        return cell.members().entrySet().stream()
                .filter(member -> key.matcher(member.getKey()).matches())
                .map(Map.Entry::getValue)
                .filter(value -> value.isScalar() && !value.text().matches("(?i)true|false"))
                .findFirst();
    }
}
