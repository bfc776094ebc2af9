package sudoku.formats.json;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.engine.board.Digits;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.CellWords;
import sudoku.formats.raw.Clarification;
import sudoku.formats.raw.Companions;
import sudoku.formats.raw.Overlaps;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Suspects;
import sudoku.formats.scan.Titles;

/** Finds the puzzles in a value: a known document, or boards at any depth, as rows, flat arrays or strings. */
final class JsonBoards {
    private static final Pattern RULE_KEY = Pattern.compile(
            "(?i).*(?:cage|killer|thermo|arrow|constraint|diagonal|knight|kropki|sandwich|whisper|renban|inequalit).*");
    private static final String BOX = "(?i)(?:box|block|pattern|region|sub_?grid)[_ -]?";
    private static final Pattern BOX_WIDTH = Pattern.compile(BOX + "(?:width|w|x|cols|columns)");
    private static final Pattern BOX_HEIGHT = Pattern.compile(BOX + "(?:height|h|y|rows)");
    private static final int LONGEST_WORDS = 1000;
    private static final List<String> TITLE_KEYS = List.of("title", "name");

    private final BiFunction<Long, String, List<RawPuzzle>> inString;

    JsonBoards(BiFunction<Long, String, List<RawPuzzle>> inString) {
        this.inString = inString;
    }

    /** Tells whether this may be one row of a grid whose others stand on the lines below. */
    static boolean isRow(Json value) {
        int size = Marks.sizeOf(value.items().size());
        return value.kind() == Json.Kind.ARRAY
                && value.items().size() <= Digits.MOST
                && value.items().stream().allMatch(item -> isCell(item))
                && (size == 0 || value.items().stream().anyMatch(item -> item.number() > size));
    }

    List<RawPuzzle> in(Json value) {
        return switch (value.kind()) {
            case SCALAR -> inString.apply(value.line(), value.text());
            case ARRAY ->
                CellObjects.read(value)
                        .or(() -> candidates(value))
                        .or(() -> board(value))
                        .map(List::of)
                        .orElseGet(() -> Overlaps.joinedIfTheyOverlap(inEach(value.items())));
            case OBJECT ->
                FPuzzles.read(value)
                        .or(() -> Ipuz.read(value))
                        .or(() -> GnomeSaves.read(value))
                        .or(() -> SudokuPad.read(value))
                        .map(List::of)
                        .orElseGet(() -> inMembers(value));
        };
    }

    private List<RawPuzzle> inEach(Collection<Json> values) {
        return values.stream().flatMap(value -> in(value).stream()).toList();
    }

    private List<RawPuzzle> inMembers(Json object) {
        Optional<String> rule = object.members().entrySet().stream()
                .filter(member -> member.getValue().isSet()
                        && RULE_KEY.matcher(member.getKey()).matches())
                .filter(member -> !member.getValue().isScalar()
                        || member.getValue().text().equals("true"))
                .map(Map.Entry::getKey)
                .findFirst();
        List<Json> values = object.members().entrySet().stream()
                .filter(member -> !member.getKey().equals(rule.orElse(null)))
                .map(Map.Entry::getValue)
                .toList();
        List<RawPuzzle> found = Companions.merge(withoutCredits(values));
        if (rule.isPresent()) {
            // Such a key may as well head a list of puzzles, which is refused with the rest.
            RawPuzzle refusal = RawPuzzle.refused(object.line(), "json.rule", PlainText.excerpt(rule.get(), 30));
            return found.isEmpty() && in(object.get(rule.get())).isEmpty() ? List.of() : List.of(refusal);
        }
        found.forEach(raw -> describe(raw, object));
        TITLE_KEYS.stream()
                .map(key -> Titles.of(object.get(key).text()))
                .forEach(title -> found.forEach(raw -> raw.titled(title)));
        return found;
    }

    /** A link that holds no puzzle, beside one that is there, only says where that came from. */
    private List<RawPuzzle> withoutCredits(List<Json> values) {
        List<RawPuzzle> credits = new ArrayList<>();
        List<RawPuzzle> others = new ArrayList<>();
        for (Json value : values) {
            List<RawPuzzle> found = in(value);
            (value.kind() != Json.Kind.ARRAY && found.stream().allMatch(RawPuzzle::isAnEmptyLink) ? credits : others)
                    .addAll(found);
        }
        return others.isEmpty() ? credits : others;
    }

    /** Takes from the object round a puzzle the shape of its boxes, and any words that name a rule. */
    private static void describe(RawPuzzle raw, Json object) {
        int width = -1;
        int height = -1;
        for (Map.Entry<String, Json> member : withNested(object).entrySet()) {
            String text = member.getValue().text();
            String words = text.equals("true") ? member.getKey() : text;
            if (!TITLE_KEYS.contains(member.getKey())
                    && words.length() < LONGEST_WORDS
                    && !Suspects.hasLink(words)
                    && Clarification.ruleNamedIn(words).isPresent()) {
                raw.withHint(words);
            }
            width = BOX_WIDTH.matcher(member.getKey()).matches()
                    ? member.getValue().number()
                    : width;
            height = BOX_HEIGHT.matcher(member.getKey()).matches()
                    ? member.getValue().number()
                    : height;
        }
        // Rows and columns may count a box's cells or the boxes, so a stated solution has the last word.
        if (width > 1 && height * width == raw.size() && !raw.hasRegions() && raw.solution().length == 0) {
            raw.withBoxes(height, width);
        }
    }

    /** Returns an object's members, and those one level down: a box's rows as "box rows", and a pair as its rows and columns. */
    private static Map<String, Json> withNested(Json object) {
        Map<String, Json> all = new LinkedHashMap<>(object.members());
        object.members().forEach((key, value) -> {
            String stem = key.replaceFirst("(?i)[_ -]?(?:size|shape|dim(?:ension)?s?)$", "") + " ";
            value.members().forEach((inner, setting) -> all.put(stem + inner, setting));
            if (value.items().size() == 2) {
                all.put(stem + "rows", value.at(0));
                all.put(stem + "columns", value.at(1));
            }
        });
        return all;
    }

    /** Reads a square of cells that are each a list of candidates. */
    private static Optional<RawPuzzle> candidates(Json array) {
        int size = array.items().size();
        List<Json> cells = size >= Marks.SMALLEST && size <= Marks.LARGEST ? array.square(size) : List.of();
        boolean areLists = cells.stream()
                .allMatch(cell -> cell.digits() != 0
                        && cell.digits() <= Digits.all(size)
                        && Digits.count(cell.digits()) == cell.items().size());
        return areLists && cells.stream().anyMatch(cell -> cell.items().size() < size)
                ? Optional.of(RawPuzzle.ofCandidates(
                        array.line(), cells.stream().mapToInt(Json::digits).toArray()))
                : Optional.empty();
    }

    /** Reads or refuses an array that holds enough cells for a board. */
    private static Optional<RawPuzzle> board(Json array) {
        List<Json> items = array.items();
        if (items.stream().allMatch(JsonBoards::isCell)) {
            return isMostlyCells(items) && items.size() >= Marks.SMALLEST * Marks.SMALLEST
                    ? Optional.of(flat(array.line(), items))
                    : Optional.empty();
        }
        List<List<Json>> rows = items.stream().map(JsonBoards::cellsOfRow).toList();
        List<Json> cells = rows.stream().flatMap(List::stream).toList();
        int width = rows.get(0).size();
        if (rows.stream().anyMatch(row -> row.isEmpty() || row.size() > Digits.MOST)
                || cells.size() < Marks.SMALLEST * Marks.SMALLEST
                || !isMostlyCells(cells)
                || areSmallBoards(rows)) {
            return Optional.empty();
        }
        if (rows.stream().allMatch(row -> row.size() == width) && width != rows.size()) {
            return Optional.of(RawPuzzle.refused(array.line(), "grid.rows", rows.size(), width));
        }
        return Optional.of(IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).size() != rows.size())
                .mapToObj(row -> RawPuzzle.refused(
                        items.get(row).line(), "grid.row", rows.get(row).size(), rows.size()))
                .findFirst()
                .orElseGet(() -> flat(array.line(), cells)));
    }

    /** A list of 4x4 puzzles is no 16x16. */
    private static boolean areSmallBoards(List<List<Json>> rows) {
        return rows.stream()
                .allMatch(row -> row.size() == Marks.SMALLEST * Marks.SMALLEST
                        && row.stream().allMatch(cell -> CellWords.valueOf(cell.text()) <= Marks.SMALLEST));
    }

    private static RawPuzzle flat(long line, List<Json> cells) {
        int size = RawPuzzle.sizeOf(cells.size());
        if (size == 0) {
            return RawPuzzle.of(line, new int[cells.size()]);
        }
        List<String> symbols = cells.stream().map(Json::text).toList();
        Optional<String> regions = CellWords.regions(symbols);
        if (regions.isPresent()) {
            // As digits, which is how maps are told from givens later on.
            List<Integer> order = regions.get().chars().distinct().boxed().toList();
            return RawPuzzle.of(
                    line,
                    regions.get().chars().map(label -> order.indexOf(label) + 1).toArray());
        }
        return Overlaps.samurai(line, symbols)
                .orElseGet(() -> CellWords.read(
                        symbols,
                        size,
                        cell -> cell == 0 ? line : cells.get(cell).line()));
    }

    private static List<Json> cellsOfRow(Json row) {
        if (row.isScalar()) {
            return CellWords.characters(row.text().replaceAll("(?<=\\S) (?=\\S)(?=(?:\\S )*+\\S?$)", "")).stream()
                    .map(mark -> new Json(row.line(), Json.Kind.SCALAR, mark, List.of(), Map.of()))
                    .filter(cell -> !row.text().matches("(?s).*\\p{Lu}?\\p{Ll}{3}.*")
                            || Marks.countCells(row.text()) == row.text().length())
                    .toList();
        }
        return row.items().stream().allMatch(JsonBoards::isCell) ? row.items() : List.of();
    }

    private static boolean isCell(Json value) {
        return value.isScalar()
                && (value.text().length() < Marks.SMALLEST || CellWords.valueOf(value.text()) != CellWords.UNKNOWN);
    }

    private static boolean isMostlyCells(List<Json> values) {
        return values.stream()
                                .map(value -> CellWords.valueOf(value.text()))
                                .filter(value -> value != CellWords.UNKNOWN && value <= Character.MAX_RADIX)
                                .count()
                        * 4
                >= values.size() * 3L;
    }
}
