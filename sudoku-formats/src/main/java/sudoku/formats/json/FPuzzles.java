package sudoku.formats.json;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.Caption;
import sudoku.formats.raw.CellWords;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.scan.Marks;

/** Reads f-puzzles' JSON. Any key that is not known to be a rule of ours, a drawing or a setting is refused by name. */
public final class FPuzzles {
    private static final Set<String> DRAWINGS = Set.of("line", "cage", "circle", "rectangle", "text");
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
            "successMessage");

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
        boolean signed = puzzle.has("size") && !puzzle.get("grid").at(0).at(0).isScalar();
        return signed ? Optional.of(decode(puzzle)) : Optional.empty();
    }

    private static RawPuzzle decode(Json puzzle) {
        long line = puzzle.line();
        int size = puzzle.get("size").number();
        if (size < Marks.SMALLEST || size > Digits.MOST) {
            return RawPuzzle.refused(
                    line, "size", PlainText.excerpt(puzzle.get("size").text(), 10));
        }
        List<Json> cells = puzzle.get("grid").square(size);
        if (cells.isEmpty()) {
            return RawPuzzle.refused(line, "json.square", "grid");
        }
        RawPuzzle raw =
                CellWords.read(line, cells.stream().map(FPuzzles::givenOf).toList(), size);
        int[] regions = regionsOf(cells, size);
        FPuzzlesRules rules = new FPuzzlesRules(size, cell -> regions[cell]);
        puzzle.members().forEach((key, value) -> {
            if (value.isSet() && !NO_RULES.contains(key) && !DRAWINGS.contains(key)) {
                rules.read(key, value);
            }
        });
        for (int cell = 0; cell < cells.size(); cell++) {
            rules.readEntry(cell, cells.get(cell));
        }
        if (rules.refusal(line).isPresent()) {
            return rules.refusal(line).get();
        }
        rules.fields().forEach(raw::withRule);
        if (IntStream.of(regions).anyMatch(region -> region < 1 || region > size)) {
            raw.faulty(raw.line(), "regions.none");
        } else {
            raw.withRegions(RawPuzzle.labelsOf(regions));
        }
        int[] solution =
                puzzle.get("solution").items().stream().mapToInt(Json::number).toArray();
        if (solution.length == cells.size() && IntStream.of(solution).allMatch(digit -> digit > 0 && digit <= size)) {
            raw.withSolution(solution);
        }
        return raw.withCaption(captionOf(puzzle))
                .withAttempt(
                        cells.stream()
                                .mapToInt(cell -> cell.get("value").number())
                                .toArray(),
                        cells.stream().mapToInt(FPuzzles::notesOf).toArray());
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

    private static Caption captionOf(Json puzzle) {
        String rules = puzzle.get("ruleset").text();
        // Drawings that only show a stored rule say so.
        boolean drawn = DRAWINGS.stream()
                .flatMap(key -> puzzle.get(key).items().stream())
                .anyMatch(drawing -> !drawing.has("fromConstraint") && !drawing.has("isNewConstraint"));
        return new Caption(
                puzzle.get("title").text(),
                puzzle.get("author").text(),
                rules,
                drawn || RuleSentences.saysMoreThanOurs(rules));
    }
}
