package sudoku.formats.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.Clues;
import sudoku.engine.published.Drawing;
import sudoku.engine.published.StoredSolution;
import sudoku.engine.puzzle.FreeBoard;
import sudoku.engine.text.BadInputException;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.RuleSpelling;

/** Reads SudokuPad's own format, which holds a drawing, words and a solution, and hardly any rules. */
public final class SudokuPad {
    private static final Map<String, String> SWITCHES =
            Map.of("antiknight", RuleSpelling.KNIGHT, "antiking", RuleSpelling.KING);

    private final Json puzzle;
    private final BoardShape shape;
    private final Sketch sketch = new Sketch();
    private final PadExtras extras;

    private SudokuPad(Json puzzle, BoardShape shape) {
        this.puzzle = puzzle;
        this.shape = shape;
        this.extras = new PadExtras(shape);
    }

    /** Reads the text that a link on some line holds, or returns nothing if it is not SudokuPad's. */
    public static Optional<RawPuzzle> read(long line, String text) {
        try {
            Json puzzle = Json.parse(ZippedJson.unzip(text), inner -> line);
            return puzzle.get("cells").at(0).items().isEmpty() ? Optional.empty() : Optional.of(decode(puzzle));
        } catch (Json.UnreadableException e) {
            return e.isBeyondLimit() ? Optional.of(e.refusal()) : Optional.empty();
        }
    }

    /** Reads JSON that was not packed into a link, if it has keys that only SudokuPad's has. */
    static Optional<RawPuzzle> read(Json puzzle) {
        boolean hasItsKeys = !puzzle.get("cells").at(0).at(0).isScalar()
                && (Stream.of("cellSize", "underlays", "overlays", "foglight").anyMatch(puzzle::has)
                        || puzzle.get("regions").at(0).at(0).items().size() == 2);
        return hasItsKeys ? Optional.of(decode(puzzle)) : Optional.empty();
    }

    private static RawPuzzle decode(Json puzzle) {
        List<Json> rows = puzzle.get("cells").items();
        int columns = rows.stream().mapToInt(row -> row.items().size()).max().orElse(0);
        if (Math.max(rows.size(), columns) > Digits.MOST) {
            return RawPuzzle.refused(puzzle.line(), "board.large", rows.size(), columns);
        }
        try {
            return new SudokuPad(puzzle, BoardShape.rectangle(Digits.MOST, rows.size(), columns)).decode();
        } catch (BadInputException beyondLimit) {
            return RawPuzzle.refused(puzzle.line(), beyondLimit.reason());
        }
    }

    private RawPuzzle decode() {
        List<Json> cages = readExtras();
        new PadFigures(sketch).read(puzzle);
        List<Json> cells = shape.allCells().stream()
                .mapToObj(cell -> puzzle.get("cells").at(shape.rowOf(cell)).at(shape.columnOf(cell)))
                .toList();
        shape.allCells().forEach(cell -> drawNotes(cell, cells.get(cell)));
        List<CellSet> regions =
                puzzle.get("regions").items().stream().map(this::cellsOf).toList();
        List<Integer> regionOfCell = FreeBoard.regionsOf(regions, shape);
        PublishedBoard board = new PublishedBoard(
                shape,
                cells.stream().map(cell -> cell.get("value").text()).toList(),
                regionOfCell,
                extras.solution(),
                sketch);
        List<CellSet> groups = cages.stream()
                .filter(cage -> cage.get("unique").isSet())
                .map(cage -> cellsOf(cage.get("cells")))
                .toList();
        List<CellSet> lines = Stream.concat(
                        FreeBoard.split(FreeBoard.areaOf(regionOfCell), shape::rowOf).stream(),
                        FreeBoard.split(FreeBoard.areaOf(regionOfCell), shape::columnOf).stream())
                .toList();
        boolean hasLines = extras.get("norowcol").matches("|false") || groups.containsAll(lines);
        List<Json> shown = cages.stream().filter(cage -> !isHidden(cage)).toList();
        boolean isGrid = board.isGrid() && hasLines;
        List<Clue> killers = isGrid && sketch.figures().isEmpty() ? killersAmong(shown, board.solution()) : List.of();
        if (killers.isEmpty()) {
            shown.forEach(this::drawCage);
        }
        // Under fog, cells that clash would give a cage away.
        List<CellSet> knownGroups = groups.stream()
                .filter(group -> !extras.hasFog() || lines.contains(group))
                .toList();
        RawPuzzle raw = isGrid ? board.asGrid(puzzle.line()) : board.asFreeBoard(puzzle.line(), hasLines, knownGroups);
        Clues.write(killers).forEach(raw::withRule);
        List<String> lacking = new ArrayList<>();
        for (String name : switchesThatAreOn()) {
            if (isGrid && SWITCHES.containsKey(name)) {
                raw.withRule(SWITCHES.get(name));
            } else {
                lacking.add(name);
            }
        }
        boolean hidesRules = cages.stream()
                .filter(cage -> isHidden(cage) && cage.get("unique").isSet())
                .map(cage -> cellsOf(cage.get("cells")))
                .anyMatch(group ->
                        Stream.concat(lines.stream(), regions.stream()).noneMatch(house -> house.containsAll(group)));
        if (hidesRules && isGrid) {
            lacking.add("hidden cages");
        }
        return raw.withPublication(extras.publication(sketch, board.solution(), lacking));
    }

    /** Returns the names of the rules about the whole board. */
    private List<String> switchesThatAreOn() {
        return Stream.concat(
                        puzzle.get("global").items().stream().map(Json::text),
                        Stream.of("antiknight", "antiking", "nonconsecutive")
                                .filter(name -> extras.get(name).equals("true")))
                .filter(name -> !name.isBlank())
                .distinct()
                .toList();
    }

    /** Returns the cages that are no settings. */
    private List<Json> readExtras() {
        List<Json> cages = new ArrayList<>();
        for (Json cage : puzzle.get("cages").items()) {
            CellSet cells = cellsOf(cage.get("cells"));
            if (!extras.takeCage(cage.get("value").text(), cells) && !cells.isEmpty()) {
                cages.add(cage);
            }
        }
        if (cages.size() > Drawing.MOST_FIGURES) {
            throw Drawing.tooLarge();
        }
        Stream.of("title", "author", "rules", "solution").forEach(name -> extras.set(name, puzzle.get(name)));
        Stream.of("metaData", "metadata")
                .forEach(key -> puzzle.get(key).members().forEach(extras::set));
        if (puzzle.has("foglight")) {
            extras.light(cellsOf(puzzle.get("foglight")), false);
        }
        extras.readTriggers(puzzle.get("triggereffect"));
        return cages;
    }

    /** Cages are a killer's only if nothing else is drawn, they all look the part, and the stored solution meets them all. */
    private List<Clue> killersAmong(List<Json> cages, Optional<StoredSolution> solution) {
        List<Clue> killers = new ArrayList<>();
        for (Json cage : cages) {
            CellSet cells = cellsOf(cage.get("cells"));
            int[] digits = solution.stream()
                    .flatMapToInt(stored -> cells.stream().map(stored.digits()::get))
                    .toArray();
            int sum = IntStream.of(digits).sum();
            boolean plain = Stream.of("borderColor", "outlineC", "textColor", "fontC")
                            .allMatch(key -> !cage.get(key).isSet()
                                    || Sketch.colour(cage.get(key).text()).equals(Sketch.BLACK))
                    && cage.get("style").text().matches("|killer");
            boolean labelFits = cage.get("value").isSet()
                    ? cage.get("value").number() == sum
                            && !cage.get("unique").text().equals("false")
                    : cage.get("unique").isSet();
            if (!plain
                    || !labelFits
                    || IntStream.of(digits)
                                    .filter(digit -> digit > 0)
                                    .distinct()
                                    .count()
                            != cells.size()) {
                return List.of();
            }
            killers.add(Clue.of(Clue.Kind.CAGE, cage.get("value").isSet() ? List.of(sum) : List.of(), listOf(cells)));
        }
        return killers;
    }

    private void drawCage(Json cage) {
        List<Cell> cells = listOf(cellsOf(cage.get("cells")));
        if (cage.get("style").text().equals("extraregion")) {
            sketch.add(
                    Sketch.Layer.UNDERLAY,
                    Figure.outline(cells, "").filled(Colour.SHADE).lined(Colour.NONE, 0));
        } else {
            sketch.cage(
                    cells,
                    cage.get("value").text(),
                    cage.firstOf("borderColor", "outlineC").text(),
                    cage.firstOf("textColor", "fontC").text());
        }
    }

    /** Notes that a setter gives are a clue, so they are drawn where the player's own will not hide or replace them. */
    private void drawNotes(int cell, Json entry) {
        String notes = Stream.of("pencilMarks", "centremarks", "candidates")
                .flatMap(key -> entry.get(key).items().stream())
                .map(Json::text)
                .collect(Collectors.joining());
        sketch.text(Sketch.Layer.OVERLAY, Spot.of(shape.cell(cell)).moved(0.36, 0), notes, 0.17, Colour.INK, 0);
    }

    private static boolean isHidden(Json cage) {
        return cage.get("hidden").isSet() || cage.get("style").text().equals("hidden");
    }

    private CellSet cellsOf(Json pairs) {
        return CellSet.of(pairs.items().stream()
                .mapToInt(pair -> shape.cellAt(pair.at(0).number(), pair.at(1).number()))
                .filter(cell -> cell != BoardShape.NO_CELL)
                .toArray());
    }

    private List<Cell> listOf(CellSet cells) {
        return cells.stream().mapToObj(shape::cell).toList();
    }
}
