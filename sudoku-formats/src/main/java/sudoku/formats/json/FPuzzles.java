package sudoku.formats.json;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.api.Figure;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.published.Judgement;
import sudoku.engine.published.Publication;
import sudoku.engine.published.StoredSolution;
import sudoku.engine.puzzle.FreeBoard;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.CellWords;
import sudoku.formats.raw.RawPuzzle;

/** Reads f-puzzles' JSON. Any key that is not known to be a rule of ours, a drawing or a setting is a rule that we lack. */
public final class FPuzzles {
    private static final Set<String> NO_RULES = Set.of(
            "size",
            "grid",
            "title",
            "author",
            "ruleset",
            "solution",
            "disabledlogic",
            "truecandidatesoptions",
            "highlightConflicts",
            "successMessage",
            "fogofwar",
            "foglight",
            "triggereffect",
            "metadata");

    /** The smallest board that f-puzzles offers, though it is too small to be a grid of ours. */
    private static final int SMALLEST = 3;

    private FPuzzles() {}

    /** Reads the JSON that a link on some line holds, or returns nothing if it is not f-puzzles'. */
    public static Optional<RawPuzzle> read(long line, String json) {
        try {
            return read(Json.parse(json, inner -> line));
        } catch (Json.UnreadableException e) {
            return e.isBeyondLimit() ? Optional.of(e.refusal()) : Optional.empty();
        }
    }

    static Optional<RawPuzzle> read(Json puzzle) {
        boolean hasItsKeys =
                puzzle.has("size") && !puzzle.get("grid").at(0).at(0).isScalar();
        try {
            return hasItsKeys ? Optional.of(decode(puzzle)) : Optional.empty();
        } catch (BadInputException unusable) {
            return Optional.of(RawPuzzle.refused(puzzle.line(), unusable.reason()));
        }
    }

    private static RawPuzzle decode(Json puzzle) {
        long line = puzzle.line();
        int size = puzzle.get("size").number();
        if (size < SMALLEST || size > Digits.MOST) {
            return RawPuzzle.refused(
                    line, "size", PlainText.excerpt(puzzle.get("size").text(), 10));
        }
        List<Json> cells = puzzle.get("grid").square(size);
        if (cells.isEmpty()) {
            return RawPuzzle.refused(line, "json.square", "grid");
        }
        BoardShape shape = new BoardShape(size);
        int[] regions = regionsOf(cells, size);
        Sketch sketch = new Sketch();
        PadExtras extras = new PadExtras(shape);
        FPuzzlesRules rules = readRules(puzzle, regions, new FPuzzlesFigures(shape, sketch), extras);
        if (!rules.damaged().isEmpty()) {
            return RawPuzzle.refused(line, "rule.damaged", rules.damaged());
        }
        readExtras(puzzle, shape, extras);
        List<String> givens = cells.stream().map(FPuzzles::givenOf).toList();
        PublishedBoard board = new PublishedBoard(
                shape,
                givens,
                IntStream.of(regions)
                        .mapToObj(region -> region < 1 ? FreeBoard.NO_REGION : (region - 1) % FreeBoard.NO_REGION)
                        .toList(),
                solutionOf(
                        puzzle,
                        cells,
                        extras,
                        extras.publication(sketch, Optional.empty(), rules.lacking())
                                .mayHoldRules()),
                sketch);
        Publication publication = extras.publication(sketch, board.solution(), rules.lacking());
        RawPuzzle raw;
        if (publication.mayHoldRules() && !board.isGrid()) {
            raw = board.asFreeBoard(line, true, List.of());
            publication = publication.over(figuresOf(rules, size));
        } else {
            raw = publication.mayHoldRules() ? board.asGrid(line) : plainGrid(line, givens, regions, board.solution());
            rules.fields().forEach(raw::withRule);
        }
        if (board.solution().isPresent()
                && cells.stream().allMatch(cell -> cell.get("value").isSet())) {
            return raw.withPublication(publication);
        }
        return raw.withPublication(publication)
                .withAttempt(
                        cells.stream()
                                .mapToInt(cell -> cell.get("value").number())
                                .toArray(),
                        cells.stream().mapToInt(FPuzzles::notesOf).toArray());
    }

    /** Drawings come between the rules that were read and those that were not, since they may repeat either. */
    private static FPuzzlesRules readRules(Json puzzle, int[] regions, FPuzzlesFigures figures, PadExtras extras) {
        int size = puzzle.get("size").number();
        FPuzzlesRules rules = new FPuzzlesRules(size, cell -> regions[cell], figures, extras);
        puzzle.members().forEach((key, value) -> {
            if (value.isSet() && !NO_RULES.contains(key) && !FPuzzlesFigures.KEYS.contains(key)) {
                rules.read(key, value);
            }
        });
        List<Json> cells = puzzle.get("grid").square(size);
        for (int cell = 0; cell < cells.size(); cell++) {
            rules.readEntry(cell, cells.get(cell));
            figures.readColour(cell, cells.get(cell));
        }
        figures.readDrawings(puzzle, extras);
        rules.drawUnread();
        return rules;
    }

    private static void readExtras(Json puzzle, BoardShape shape, PadExtras extras) {
        extras.set("title", puzzle.get("title"));
        extras.set("author", puzzle.get("author"));
        extras.set("rules", puzzle.get("ruleset"));
        extras.set("msgcorrect", puzzle.get("successMessage"));
        if (puzzle.get("solution").isScalar()) {
            extras.set("solution", puzzle.get("solution"));
        }
        puzzle.get("metadata").members().forEach(extras::set);
        for (String key : List.of("fogofwar", "foglight")) {
            if (puzzle.get(key).isSet()) {
                extras.light(shape.cellsAt(FPuzzlesFigures.spotsOf(puzzle.get(key))), key.equals("fogofwar"));
            }
        }
        extras.readTriggers(puzzle.get("triggereffect"));
    }

    /** Setters often leave the solution in the cells. In a puzzle that we can solve ourselves, such digits are a player's. */
    private static List<String> solutionOf(Json puzzle, List<Json> cells, PadExtras extras, boolean needsOne) {
        List<String> entered =
                cells.stream().map(cell -> cell.get("value").text()).toList();
        List<String> stated = puzzle.get("solution").items().isEmpty()
                ? extras.solution()
                : puzzle.get("solution").items().stream().map(Json::text).toList();
        boolean addsToEntries = stated.size() == cells.size()
                && IntStream.range(0, cells.size())
                        .anyMatch(cell ->
                                entered.get(cell).isEmpty() && !stated.get(cell).matches("[.0]?"));
        return addsToEntries
                ? stated
                : entered.contains("") ? List.of() : needsOne && stated.isEmpty() ? entered : stated;
    }

    /** With nothing to explain it, whatever does not fit a grid is a fault. */
    private static RawPuzzle plainGrid(
            long line, List<String> givens, int[] regions, Optional<StoredSolution> solution) {
        int size = RawPuzzle.sizeOf(givens.size());
        if (size == 0) {
            return RawPuzzle.refused(line, "size", SMALLEST);
        }
        RawPuzzle raw = CellWords.read(line, givens, size);
        solution.map(StoredSolution::digits)
                .filter(Grid::isFull)
                .ifPresent(digits -> raw.withSolution(digits.toArray()));
        return IntStream.of(regions).anyMatch(region -> region < 1 || region > size)
                ? raw.faulty(line, "regions.none")
                : raw.withRegions(RawPuzzle.labelsOf(regions));
    }

    /** Returns how the rules look, for a board on which they cannot be rules. */
    private static List<Figure> figuresOf(FPuzzlesRules rules, int size) {
        Geometry rows = Geometry.of(FPuzzlesRules.anyBoard(size).build());
        return Judgement.figuresOf(PuzzleLine.withRules(rows, rules.fields()).markings());
    }

    private static String givenOf(Json cell) {
        boolean given = cell.get("given").isSet() && cell.get("value").number() != 0;
        return given ? cell.get("value").text() : "";
    }

    private static int notesOf(Json cell) {
        return cell.get("centerPencilMarks").digits()
                | cell.get("cornerPencilMarks").digits();
    }

    /** Returns the box that f-puzzles puts a cell in unless told otherwise. With a prime size, that is its row. */
    static int usualRegion(int size, int cell) {
        int height = Geometry.boxHeight(size);
        return cell / size / height * height + cell % size / (size / height);
    }

    private static int[] regionsOf(List<Json> cells, int size) {
        int[] regions = new int[cells.size()];
        Arrays.setAll(
                regions,
                cell -> 1
                        + (cells.get(cell).has("region")
                                ? cells.get(cell).get("region").number()
                                : usualRegion(size, cell)));
        return regions;
    }
}
