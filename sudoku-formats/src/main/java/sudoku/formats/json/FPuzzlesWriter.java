package sudoku.formats.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import sudoku.api.Cell;
import sudoku.api.CellPair;
import sudoku.api.Clue;
import sudoku.api.ExtraHouse;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Publication;
import sudoku.engine.published.RuleSentences;
import sudoku.engine.published.StoredSolution;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.formats.raw.RuleSpelling;

/** Writes f-puzzles' JSON, with the same rules as the puzzle or not at all. */
public final class FPuzzlesWriter {
    private static final Bundle TEXT = Bundle.beside(FPuzzlesWriter.class);
    private static final int LARGEST = 16;

    private final Puzzle puzzle;
    private final Layout layout;
    private final int size;
    private final JsonObject json = new JsonObject();

    private FPuzzlesWriter(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.layout = puzzle.geometry().layout();
        this.size = puzzle.size();
    }

    /**
     * Throws a {@link BadInputException} whose reason names what the format cannot hold.
     *
     * @param explainsClues whether the clues surely mean what they usually do, so that sentences may say so
     */
    public static String write(Puzzle puzzle, Publication publication, boolean explainsClues) {
        require(puzzle.size() <= LARGEST, "lacks.large");
        FPuzzlesWriter writer = withoutClues(puzzle);
        new FPuzzlesClues(writer).write(writer.layout.clues());
        writer.writeWords(publication.caption(), explainsClues ? writer.layout.clues() : List.of());
        publication.solution().ifPresent(writer::writeSolution);
        return writer.json.toString();
    }

    /** Returns the sentences for a puzzle's rules other than its clues, or refuses a rule that neither they nor a drawing tell. */
    static List<String> sentencesFor(Puzzle puzzle) {
        JsonObject json = withoutClues(puzzle).json;
        long hidden = puzzle.geometry().layout().extraHouses().stream()
                .filter(house -> house.style() == HouseStyle.HIDDEN)
                .count();
        require(hidden <= (json.has("disjointgroups") ? puzzle.size() : 0), "lacks.hidden");
        return RuleSentences.of(json.keySet(), List.of());
    }

    private static FPuzzlesWriter withoutClues(Puzzle puzzle) {
        require(puzzle.geometry().gridCount() == 1, "lacks.grids");
        FPuzzlesWriter writer = new FPuzzlesWriter(puzzle);
        writer.writeGrid();
        writer.writeHouses();
        writer.writePairs();
        return writer;
    }

    private void writeSolution(StoredSolution solution) {
        for (char mark : solution.marks().toCharArray()) {
            int digit = Digits.read(mark);
            list("solution").add(digit > 0 ? new JsonPrimitive(digit) : new JsonPrimitive(mark));
        }
    }

    static void require(boolean holds, String key, Object... arguments) {
        if (!holds) {
            throw new BadInputException(TEXT.message(key, arguments));
        }
    }

    int size() {
        return size;
    }

    int indexOf(Cell cell) {
        return cell.row() * size + cell.column();
    }

    /** Turns on a rule about the whole board, which is a key of its own unless it is a word in the key's list. */
    void switchOn(String key, String word) {
        if (word.isEmpty()) {
            json.addProperty(key, true);
        } else if (!list(key).contains(new JsonPrimitive(word))) {
            list(key).add(word);
        }
    }

    private JsonArray list(String key) {
        if (!json.has(key)) {
            json.add(key, new JsonArray());
        }
        return json.getAsJsonArray(key);
    }

    /** Adds an object to the list under a key, and returns it to be filled. */
    JsonObject add(String key) {
        JsonObject item = new JsonObject();
        list(key).add(item);
        return item;
    }

    JsonObject entryOf(Cell cell) {
        return list("grid").get(cell.row()).getAsJsonArray().get(cell.column()).getAsJsonObject();
    }

    static String nameOf(int row, int column) {
        return "R" + (row + 1) + "C" + (column + 1);
    }

    static JsonArray namesOf(List<Cell> cells) {
        JsonArray names = new JsonArray();
        cells.forEach(cell -> names.add(nameOf(cell.row(), cell.column())));
        return names;
    }

    private void writeGrid() {
        json.addProperty("size", size);
        for (int row = 0; row < size; row++) {
            JsonArray cells = new JsonArray();
            list("grid").add(cells);
            for (int cell : RuleSpelling.run(row * size, 1, size)) {
                JsonObject written = new JsonObject();
                cells.add(written);
                if (puzzle.isGiven(cell)) {
                    written.addProperty("value", puzzle.givens().get(cell));
                    written.addProperty("given", true);
                }
                if (puzzle.geometry().regionOf(cell) != FPuzzles.usualRegion(size, cell)) {
                    written.addProperty("region", puzzle.geometry().regionOf(cell));
                }
            }
        }
    }

    private void writeHouses() {
        List<ExtraHouse> left = new ArrayList<>(layout.extraHouses());
        switchOnIfAmong(left, "diagonal-", List.of(RuleSpelling.run(0, size + 1, size)));
        switchOnIfAmong(left, "diagonal+", List.of(RuleSpelling.run(size - 1, size - 1, size)));
        switchOnIfAmong(left, "disjointgroups", RuleSpelling.samePlaces(size, puzzle.geometry()::regionOf));
        for (ExtraHouse house : left) {
            JsonObject region = add("extraregion");
            region.add("cells", namesOf(house.cells()));
            // These two are ours, and other programs pass over them.
            region.addProperty("name", house.name());
            region.addProperty("style", house.style().name().toLowerCase(Locale.ROOT));
        }
    }

    private void switchOnIfAmong(List<ExtraHouse> houses, String key, List<List<Integer>> wanted) {
        if (houses.stream().map(this::sortedCells).toList().containsAll(wanted)) {
            houses.removeIf(house -> wanted.contains(sortedCells(house)));
            switchOn(key, "");
        }
    }

    private List<Integer> sortedCells(ExtraHouse house) {
        return house.cells().stream().map(this::indexOf).sorted().toList();
    }

    /** Pairs that share a house anyway make no difference. */
    private void writePairs() {
        if (layout.differingPairs().isEmpty()) {
            return;
        }
        Set<CellPair> left = new HashSet<>(layout.differingPairs());
        for (String key : List.of("antiknight", "antiking")) {
            String field = key.equals("antiking") ? RuleSpelling.KING : RuleSpelling.KNIGHT;
            List<CellPair> pairs =
                    PuzzleLine.withRules(plainBoard(), List.of(field)).layout().differingPairs();
            if (pairs.stream().anyMatch(left::contains)
                    && pairs.stream().allMatch(pair -> left.contains(pair) || sharesHouse(pair))) {
                pairs.forEach(left::remove);
                switchOn(key, "");
            }
        }
        require(left.stream().allMatch(this::sharesHouse), "lacks.pairs");
    }

    private Geometry plainBoard() {
        return Geometry.of(Layout.builder(size).regions(layout::regionOf).build());
    }

    private boolean sharesHouse(CellPair pair) {
        return puzzle.geometry().housesOf(indexOf(pair.first())).stream()
                .anyMatch(house -> house.cells().contains(indexOf(pair.second())));
    }

    private void writeWords(Caption caption, List<Clue> explained) {
        if (!caption.title().isEmpty()) {
            json.addProperty("title", caption.title());
        }
        if (!caption.author().isEmpty()) {
            json.addProperty("author", caption.author());
        }
        if (!caption.praise().isEmpty()) {
            json.addProperty("successMessage", caption.praise());
        }
        json.addProperty("ruleset", RuleSentences.after(caption.rules(), RuleSentences.of(json.keySet(), explained)));
    }
}
