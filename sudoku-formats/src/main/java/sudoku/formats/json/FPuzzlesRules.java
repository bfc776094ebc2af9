package sudoku.formats.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.engine.board.BoardShape;
import sudoku.engine.clue.Clues;
import sudoku.engine.clue.Link;
import sudoku.formats.raw.RuleSpelling;
import sudoku.formats.scan.Marks;

/** Turns f-puzzles' rules into fields of a puzzle line, and has those drawn that can have no such field. */
final class FPuzzlesRules {

    private static final Pattern CELL = Pattern.compile("(?i)R(\\d\\d?)C(\\d\\d?)");
    private static final int MOST_NAMED = 6;
    private static final Map<String, List<Clue.Kind>> KINDS_BY_KEY = Stream.of(Clue.Kind.values())
            .filter(kind -> Clues.linkOf(kind).isPresent())
            .collect(Collectors.groupingBy(
                    kind -> Clues.linkOf(kind).orElseThrow().key()));

    private final BoardShape shape;
    private final int size;
    private final IntUnaryOperator regionOf;
    private final List<String> fields = new ArrayList<>();
    private final Map<String, String> lacking = new LinkedHashMap<>();
    private final Set<String> damaged = new LinkedHashSet<>();
    private final FPuzzlesFigures figures;
    private final PadExtras extras;
    private final Layout.Builder trial;
    private final List<Map.Entry<String, Json>> unread = new ArrayList<>();
    private String key = "";

    /** What is amiss with the item that is being read, if anything. */
    private @Nullable String misfit;

    FPuzzlesRules(int size, IntUnaryOperator regionOf, FPuzzlesFigures figures, PadExtras extras) {
        this.regionOf = regionOf;
        this.shape = new BoardShape(size);
        this.size = size;
        this.figures = figures;
        this.extras = extras;
        this.trial = anyBoard(size);
    }

    /** Starts a board whose regions say nothing, on which clues can be tried. */
    static Layout.Builder anyBoard(int size) {
        return Layout.builder(Math.max(Marks.SMALLEST, size)).regions(Cell::row);
    }

    List<String> fields() {
        return fields;
    }

    List<String> lacking() {
        return List.copyOf(lacking.values());
    }

    List<String> damaged() {
        return damaged.stream().limit(MOST_NAMED).toList();
    }

    void drawUnread() {
        unread.forEach(item -> figures.drawRule(item.getKey(), item.getValue()));
    }

    void read(String name, Json value) {
        key = name;
        switch (key) {
            case "diagonal+" -> fields.add(RuleSpelling.risingDiagonal(size));
            case "diagonal-" -> fields.add(RuleSpelling.fallingDiagonal(size));
            case "antiknight" -> fields.add(RuleSpelling.KNIGHT);
            case "antiking" -> fields.add(RuleSpelling.KING);
            case "disjointgroups" -> fields.addAll(RuleSpelling.disjointGroups(size, regionOf));
            case "extraregion" -> each(value, this::readRegion);
            case "maximum", "minimum" -> readExtremes(value);
            case "nonconsecutive" -> switchOn(key, "");
            case "negative" ->
                each(value, item -> switchOn(item.text().equals("difference") ? "nonconsecutive" : key, item.text()));
            default -> {
                if (kindsUnder(key).isEmpty()) {
                    lacking.put(key, key);
                    value.items().forEach(item -> unread.add(Map.entry(key, item)));
                } else {
                    each(value, this::readOrDraw);
                }
            }
        }
    }

    /** Reads the rule that a cell's own entry in the grid may hold. */
    void readEntry(int cell, Json entry) {
        List<Integer> digits = numbersIn(entry.get(Link.IN_THE_GRID));
        // f-puzzles keeps the marks under a given that was added later, and does not show them.
        if (!digits.isEmpty() && !entry.get("given").isSet()) {
            key = Link.IN_THE_GRID;
            readItem(entry, item -> kindsUnder(key).forEach(kind -> add(kind, digits, List.of(cell))));
        }
    }

    private static List<Integer> numbersIn(Json list) {
        return list.items().stream().map(Json::number).toList();
    }

    private static List<Clue.Kind> kindsUnder(String key) {
        return KINDS_BY_KEY.getOrDefault(key, List.of());
    }

    /** Returns the kinds of a key that are known by this value, or else those that take any value as their number. */
    private static List<Clue.Kind> kindsWith(String key, String value) {
        Function<Clue.Kind, List<String>> values =
                kind -> Clues.linkOf(kind).orElseThrow().values();
        List<Clue.Kind> named = kindsUnder(key).stream()
                .filter(kind -> values.apply(kind).stream().anyMatch(value::equalsIgnoreCase))
                .toList();
        return named.isEmpty()
                ? kindsUnder(key).stream()
                        .filter(kind -> values.apply(kind).isEmpty())
                        .toList()
                : named;
    }

    private void switchOn(String under, String value) {
        List<Clue.Kind> kinds = kindsWith(under, value);
        kinds.forEach(kind -> add(kind, List.of(), List.of()));
        if (kinds.isEmpty()) {
            lack(value);
        }
    }

    /** An item that says nothing, such as a pill with no arrow, is there for its looks. */
    private void readOrDraw(Json item) {
        int before = fields.size();
        readClue(item);
        if (misfit == null && fields.size() == before) {
            unread.add(Map.entry(key, item));
        }
    }

    private void readClue(Json item) {
        boolean listed = Clues.linkOf(kindsUnder(key).get(0)).orElseThrow().listed();
        boolean circled = listed && kindsUnder(key).get(0).pattern() != CellPattern.CELL;
        List<Integer> circle = circled ? cells(item.get("cells")) : List.of();
        String value = circled
                ? Integer.toString(circle.size())
                : item.get("value").isSet() ? item.get("value").text().strip() : "";
        Optional<Clue.Kind> found = kindsWith(key, value).stream().findFirst();
        if (found.isEmpty()) {
            lack('"' + value + '"');
            return;
        }
        Clue.Kind kind = found.get();
        List<Integer> numbers = kind.mostNumbers() > 1 ? numbersIn(item.get("values")) : numbersOf(kind, value);
        switch (kind.pattern()) {
            case PATH, LOOP, BRANCH ->
                item.get("lines").items().forEach(line -> addLine(kind, numbers, circle, cells(line)));
            case CELL ->
                (listed ? cells(item.get("cells")) : List.of(cell(item.get("cell"))))
                        .forEach(cell -> add(kind, numbers, List.of(cell)));
            case HALVES -> add(kind, numbers, joined(cells(item.get("cells")), cells(item.get("cloneCells"))));
            case BLOCK -> {
                if (numbers.isEmpty()) {
                    lack("(empty)");
                }
                add(kind, numbers, cells(item.get("cells")));
            }
            // Outside the board, a clue with no number says nothing.
            case RAY ->
                numbers.forEach(number ->
                        add(kind, numbers, item.get("cells").isSet() ? cells(item.get("cells")) : diagonalFrom(item)));
            case WHOLE_LINE -> numbers.forEach(number -> add(kind, numbers, lineFrom(item.get("cell"))));
            default -> add(kind, numbers, cells(item.get("cells")));
        }
    }

    private List<Integer> numbersOf(Clue.Kind kind, String value) {
        if (kind.mostNumbers() == 0 || (kind == Clue.Kind.CAGE && value.matches("0+"))) {
            return List.of();
        }
        if (value.matches("\\d{1,4}")) {
            return List.of(Integer.valueOf(value));
        }
        if (!value.isEmpty()) {
            lack('"' + value + '"');
        }
        return Clues.usualNumber(kind, size).stream().boxed().toList();
    }

    private void addLine(Clue.Kind kind, List<Integer> numbers, List<Integer> circle, List<Integer> line) {
        if (!circle.isEmpty() && (line.isEmpty() || !circle.contains(line.get(0)))) {
            damaged.add(key);
        } else if (line.size() > 1 && circle.size() > 1) {
            // A pill is read from left to right or downwards, however it was drawn.
            List<Integer> shaft = line.stream().dropWhile(circle::contains).toList();
            add(kind, numbers, joined(circle.stream().sorted().toList(), shaft));
        } else if (line.size() > 1) {
            // Where the order does not matter, setters may close a line for its looks.
            boolean closed = (kind == Clue.Kind.RENBAN || kind == Clue.Kind.NABNER)
                    && line.size() > 2
                    && line.indexOf(line.get(line.size() - 1)) == 0;
            add(kind, numbers, closed ? line.subList(0, line.size() - 1) : line);
        }
    }

    private static List<Integer> joined(List<Integer> first, List<Integer> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private void each(Json clues, Consumer<Json> read) {
        if (clues.items().isEmpty()) {
            damaged.add(key);
        }
        clues.items().forEach(item -> readItem(item, read));
    }

    /** An item is taken whole or not at all. Setters often use a rule's look for something else. */
    private void readItem(Json item, Consumer<Json> read) {
        if (key.equals("killercage")
                && extras.takeCage(
                        item.get("value").text(), shape.cellsAt(FPuzzlesFigures.spotsOf(item.get("cells"))))) {
            return;
        }
        int before = fields.size();
        misfit = null;
        read.accept(item);
        if (misfit == null) {
            figures.noteRule(
                    key,
                    item,
                    kindsUnder(key).stream()
                            .map(kind -> Clues.linkOf(kind).orElseThrow().colour())
                            .findFirst()
                            .orElse(""));
        } else {
            fields.subList(before, fields.size()).clear();
            lacking.putIfAbsent(key, (key + " " + misfit).strip());
            unread.add(Map.entry(key, item));
        }
    }

    private void lack(String detail) {
        misfit = misfit == null ? detail : misfit;
    }

    /** One that is smaller than a house only keeps its digits apart. */
    private void readRegion(Json region) {
        List<Integer> cells = cells(region.get("cells"));
        String style = region.get("style").text();
        if (cells.size() == size) {
            addHouse(
                    style.matches("line|hidden") ? style : "shaded",
                    region.get("name").text(),
                    "extra region",
                    cells);
        } else {
            add(Clue.Kind.CAGE, List.of(), cells);
        }
    }

    private void addHouse(String style, String name, String kind, List<Integer> cells) {
        String stem = "house=" + style + ":" + kind.replace(' ', '+');
        long number = name.isBlank()
                ? 1 + fields.stream().filter(field -> field.startsWith(stem)).count()
                : 0;
        fields.add(RuleSpelling.house(style, number == 0 ? name : kind + " " + number, size, cells));
    }

    /** A maximum is greater than each side neighbour that is not one too. */
    private void readExtremes(Json clues) {
        Set<Integer> extremes = new LinkedHashSet<>();
        each(clues, clue -> extremes.add(cell(clue.get("cell"))));
        for (int cell : extremes) {
            for (int neighbour : shape.neighboursOf(cell)) {
                if (!extremes.contains(neighbour)) {
                    add(
                            Clue.Kind.GREATER,
                            List.of(),
                            key.equals("maximum") ? List.of(cell, neighbour) : List.of(neighbour, cell));
                }
            }
        }
    }

    private void add(Clue.Kind kind, List<Integer> numbers, List<Integer> cells) {
        Clue clue = Clue.of(kind, numbers, cells.stream().map(shape::cell).toList());
        try {
            trial.clue(clue);
            fields.addAll(Clues.write(List.of(clue)));
        } catch (IllegalArgumentException unfit) {
            lack(cells.isEmpty() ? "" : "(" + shape.nameOf(cells.get(0)) + ")");
        }
    }

    private List<Integer> cells(Json names) {
        return names.items().stream().map(this::cell).toList();
    }

    private int cell(Json name) {
        Matcher place = CELL.matcher(name.text());
        if (place.matches() && isInside(place.group(1)) && isInside(place.group(2))) {
            return (Integer.parseInt(place.group(1)) - 1) * size + Integer.parseInt(place.group(2)) - 1;
        }
        if (place.matches()) {
            lack("(outside the board)");
        } else {
            damaged.add(key);
        }
        return 0;
    }

    /** Returns the row or the column that runs in from a place outside the board. */
    private List<Integer> lineFrom(Json name) {
        Matcher place = CELL.matcher(name.text());
        if (!place.matches() || isInside(place.group(1)) == isInside(place.group(2))) {
            damaged.add(key);
            return List.of();
        }
        int row = Integer.parseInt(place.group(1));
        int column = Integer.parseInt(place.group(2));
        int first = (Math.max(1, Math.min(row, size)) - 1) * size + Math.max(1, Math.min(column, size)) - 1;
        int step = isInside(place.group(1)) ? 1 : size;
        return RuleSpelling.run(first, row == 0 || column == 0 ? step : -step, size);
    }

    /** Returns the cells that run from a place outside the board in a direction such as {@code DR}. */
    private List<Integer> diagonalFrom(Json clue) {
        Matcher place = CELL.matcher(clue.get("cell").text());
        String way = clue.get("direction").text();
        List<Integer> cells = !place.matches() || !way.matches("[UD][LR]")
                ? List.of()
                : IntStream.rangeClosed(1, size)
                        .map(steps -> shape.cellAt(
                                Integer.parseInt(place.group(1)) - 1 + (way.startsWith("D") ? steps : -steps),
                                Integer.parseInt(place.group(2)) - 1 + (way.endsWith("R") ? steps : -steps)))
                        .takeWhile(cell -> cell != BoardShape.NO_CELL)
                        .boxed()
                        .toList();
        if (cells.isEmpty()) {
            damaged.add(key);
        }
        return cells;
    }

    private boolean isInside(String number) {
        return Integer.parseInt(number) >= 1 && Integer.parseInt(number) <= size;
    }
}
