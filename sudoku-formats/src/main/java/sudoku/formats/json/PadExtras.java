package sudoku.formats.json;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Fog;
import sudoku.engine.published.Publication;
import sudoku.engine.published.StoredSolution;

/** What SudokuPad reads beside a puzzle's rules, from links of either kind: words, fog and settings. */
final class PadExtras {
    private static final Pattern SETTING = Pattern.compile("(?s)([A-Za-z]{4,20}):\\s*+(.*)");
    private static final Pattern CELLS = Pattern.compile("(?i)r(\\d\\d?)c(\\d\\d?)(?:-r(\\d\\d?)c(\\d\\d?))?");
    private static final Set<String> KNOWN =
            Set.of("title", "author", "rules", "solution", "msgcorrect", "norowcol", "bgimage", "foglight");

    private final BoardShape shape;
    private final Map<String, String> settings = new HashMap<>();
    private CellSet lit = CellSet.EMPTY;
    private Optional<List<Fog.Trigger>> triggers = Optional.empty();
    private boolean foggy;

    PadExtras(BoardShape shape) {
        this.shape = shape;
    }

    /** Takes a cage that is only a place to keep a setting or fog in, and tells whether it was one. */
    boolean takeCage(String label, CellSet cells) {
        if (label.equalsIgnoreCase("foglight") || label.equalsIgnoreCase("fow")) {
            light(cells, label.equalsIgnoreCase("fow"));
            return true;
        }
        Matcher setting = SETTING.matcher(label);
        if (!setting.matches() || !(cells.isEmpty() || KNOWN.contains(setting.group(1)))) {
            return false;
        }
        String name = setting.group(1);
        settings.merge(
                name, setting.group(2), (earlier, later) -> name.equals("rules") ? earlier + "\n" + later : later);
        return true;
    }

    /** Sets a value in place of any that a cage gave. Several texts are a line each. */
    void set(String name, Json value) {
        if (value.isSet()) {
            settings.put(
                    name,
                    value.isScalar()
                            ? value.text()
                            : value.items().stream().map(Json::text).collect(Collectors.joining("\n")));
        }
    }

    String get(String name) {
        return settings.getOrDefault(name, "");
    }

    /** Returns the text of each cell of the stored solution, which has a character for each unless it has commas. */
    List<String> solution() {
        String text = get("solution").strip();
        return text.contains(",")
                ? List.of(text.split("\\s*+,\\s*+", -1))
                : text.codePoints().mapToObj(Character::toString).toList();
    }

    void light(CellSet cells, boolean withTheirSurroundings) {
        foggy = true;
        for (int cell : cells) {
            lit = lit.or(withTheirSurroundings ? shape.around(cell) : CellSet.of(cell));
        }
    }

    void readTriggers(Json list) {
        List<Fog.Trigger> read = list.items().stream()
                .filter(item -> item.get("effect").get("type").text().equals("foglight"))
                .map(item -> new Fog.Trigger(
                        cellsIn(item.get("trigger").get("cell").text()),
                        cellsIn(item.get("effect").get("cells").text())))
                .filter(trigger -> !trigger.cells().isEmpty())
                .toList();
        if (!read.isEmpty()) {
            foggy = true;
            triggers = Optional.of(read);
        }
    }

    /** Reads names such as {@code r1c1r2c1-r3c3}, in which a dash spans a rectangle. Cells off the board are left out. */
    CellSet cellsIn(String names) {
        return CELLS.matcher(names).results().map(this::spanOf).reduce(CellSet.EMPTY, CellSet::or);
    }

    boolean hasFog() {
        return foggy || settings.containsKey("foglight");
    }

    Publication publication(Sketch sketch, Optional<StoredSolution> solution, List<String> lacking) {
        return new Publication(
                Caption.whole(get("title"), get("author"), get("rules"), get("msgcorrect")),
                sketch.figures(),
                hasFog() ? Optional.of(new Fog(lit.or(cellsIn(get("foglight"))), triggers)) : Optional.empty(),
                solution,
                lacking,
                !get("bgimage").isEmpty());
    }

    private CellSet spanOf(MatchResult span) {
        int far = span.group(3) == null ? 0 : 2;
        int[] ends = IntStream.of(1, 2, 1 + far, 2 + far)
                .map(group -> Integer.parseInt(span.group(group)) - 1)
                .toArray();
        return CellSet.where(
                shape.cellCount(),
                cell -> (shape.rowOf(cell) - ends[0]) * (shape.rowOf(cell) - ends[2]) <= 0
                        && (shape.columnOf(cell) - ends[1]) * (shape.columnOf(cell) - ends[3]) <= 0);
    }
}
