package sudoku.formats.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.api.Clue;
import sudoku.engine.board.BoardShape;
import sudoku.engine.clue.ClueText;
import sudoku.engine.clue.Clues;
import sudoku.engine.clue.Link;
import sudoku.engine.clue.Outside;
import sudoku.engine.clue.PillKind;
import sudoku.formats.raw.RuleSpelling;

/** Writes a layout's clues as each kind's {@link Link} spells it. */
final class FPuzzlesClues {
    private final FPuzzlesWriter out;
    private final BoardShape shape;

    FPuzzlesClues(FPuzzlesWriter out) {
        this.out = out;
        this.shape = new BoardShape(out.size());
    }

    void write(List<Clue> clues) {
        Set<List<Integer>> signs = new HashSet<>();
        for (Clue clue : clues) {
            if (clue.kind() == Clue.Kind.GREATER) {
                signs.add(clue.cells().stream().map(out::indexOf).toList());
            } else {
                Optional<Link> link = Clues.linkOf(clue.kind());
                FPuzzlesWriter.require(link.isPresent(), "lacks.clue", Clues.nameOf(clue));
                write(clue, link.orElseThrow());
            }
        }
        // One switch stands for both X and V.
        FPuzzlesWriter.require(
                clues.contains(Clue.unmarked(Clue.Kind.X)) == clues.contains(Clue.unmarked(Clue.Kind.V)),
                "lacks.numeral");
        if (!signs.isEmpty()) {
            Set<List<Integer>> said = addExtremes("maximum", signs, (cell, other) -> List.of(cell, other));
            if (!said.equals(signs)) {
                said.addAll(addExtremes("minimum", signs, (cell, other) -> List.of(other, cell)));
            }
            FPuzzlesWriter.require(said.equals(signs), "lacks.signs");
        }
    }

    private void write(Clue clue, Link link) {
        String value = link.values().isEmpty()
                ? ClueText.numbersOf(clue)
                : link.values().get(0);
        if (clue.kind().pattern() == CellPattern.NONE) {
            out.switchOn(link.key(), value);
            return;
        }
        if (link.key().equals(Link.IN_THE_GRID)) {
            out.entryOf(clue.cells().get(0)).add(link.key(), arrayOf(clue.numbers()));
            return;
        }
        // A key that has no value stands for the usual number alone.
        boolean fits = link.values().isEmpty() || clue.value().equals(Clues.usualNumber(clue.kind(), shape.size()));
        FPuzzlesWriter.require(fits, "lacks.clue", Clues.nameOf(clue));
        draw(clue, link);
        JsonObject item = out.add(link.key());
        place(clue, link, item);
        if (link.listed() && item.has("lines")) {
            item.add(
                    "cells",
                    FPuzzlesWriter.namesOf(clue.cells().subList(0, clue.value().orElse(1))));
        } else if (clue.kind().mostNumbers() > 1) {
            item.add("values", arrayOf(clue.numbers()));
        } else if (!value.isEmpty()
                && (clue.value().isEmpty() || !clue.value().equals(Clues.usualNumber(clue.kind(), shape.size())))) {
            item.addProperty("value", value);
        }
    }

    private void place(Clue clue, Link link, JsonObject item) {
        List<Cell> cells = clue.cells();
        switch (clue.kind().pattern()) {
            case PATH, LOOP -> item.add("lines", linesOf(cells));
            case BRANCH ->
                item.add("lines", linesOf(PillKind.shaftOf(cells, clue.numbers().get(0))));
            case HALVES -> {
                item.add("cells", FPuzzlesWriter.namesOf(Clues.partsOf(clue).get(0)));
                item.add(
                        "cloneCells", FPuzzlesWriter.namesOf(Clues.partsOf(clue).get(1)));
            }
            case CELL -> {
                JsonArray names = FPuzzlesWriter.namesOf(cells);
                item.add(link.listed() ? "cells" : "cell", link.listed() ? names : names.get(0));
            }
            case WHOLE_LINE -> placeOutside(Outside.of(cells, shape), item);
            case RAY -> {
                // A little killer runs diagonally from edge to edge.
                Outside way = Outside.of(cells, shape);
                FPuzzlesWriter.require(way.isDiagonal() && !way.stopsShort(), "lacks.sum");
                item.add("cells", FPuzzlesWriter.namesOf(cells));
                placeOutside(way, item);
                item.addProperty("direction", (way.down() > 0 ? "D" : "U") + (way.right() > 0 ? "R" : "L"));
            }
            default -> item.add("cells", FPuzzlesWriter.namesOf(cells));
        }
    }

    private static void placeOutside(Outside way, JsonObject item) {
        item.addProperty("cell", FPuzzlesWriter.nameOf(way.row(), way.column()));
    }

    private void draw(Clue clue, Link link) {
        if (!link.colour().isEmpty()) {
            JsonObject line = out.add("line");
            line.add("lines", linesOf(clue.cells()));
            line.addProperty("outlineC", link.colour());
            line.addProperty("width", 0.3);
            line.addProperty("isNewConstraint", true);
        }
        if (!link.caption().isEmpty()) {
            JsonObject text = out.add("text");
            text.add("cells", FPuzzlesWriter.namesOf(clue.cells().subList(0, 1)));
            text.addProperty("value", link.caption() + ClueText.numbersOf(clue));
            text.addProperty("fontC", "#208020");
            text.addProperty("size", 0.3);
            text.addProperty("fromConstraint", link.key());
        }
    }

    private static JsonArray arrayOf(List<Integer> numbers) {
        JsonArray array = new JsonArray();
        numbers.forEach(array::add);
        return array;
    }

    private static JsonArray linesOf(List<Cell> cells) {
        JsonArray lines = new JsonArray();
        lines.add(FPuzzlesWriter.namesOf(cells));
        return lines;
    }

    /**
     * Marks the largest set of cells of which each has a sign to every neighbour outside the set, and returns the signs
     * that this stands for.
     */
    private Set<List<Integer>> addExtremes(
            String key, Set<List<Integer>> signs, BiFunction<Integer, Integer, List<Integer>> sign) {
        Set<Integer> extremes = new TreeSet<>(RuleSpelling.run(0, 1, shape.cellCount()));
        extremes.removeIf(
                cell -> shape.neighboursOf(cell).stream().anyMatch(other -> signs.contains(sign.apply(other, cell))));
        Function<Integer, Stream<List<Integer>>> signsOf = cell -> shape.neighboursOf(cell).stream()
                .filter(other -> !extremes.contains(other))
                .mapToObj(other -> sign.apply(cell, other));
        for (boolean shrank = true; shrank; ) {
            shrank = extremes.removeIf(cell -> !signsOf.apply(cell).allMatch(signs::contains));
        }
        extremes.forEach(cell ->
                out.add(key).addProperty("cell", FPuzzlesWriter.nameOf(shape.rowOf(cell), shape.columnOf(cell))));
        return extremes.stream().flatMap(signsOf).collect(Collectors.toCollection(HashSet::new));
    }
}
