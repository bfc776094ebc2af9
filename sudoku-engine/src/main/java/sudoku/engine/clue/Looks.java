package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;

/** Figures that several kinds share. */
final class Looks {
    /** The radius of an arrow's ring. */
    static final double RING = 0.4;

    private Looks() {}

    static Figure ring(Spot centre) {
        return Figure.disc(centre, 2 * RING).filled(Colour.NONE).lined(Colour.GREY, 0.04);
    }

    /** Returns a line that begins at the rim of a ring, and ends in a head past the last spot, clear of its digit. */
    static Figure shaft(List<Spot> fromTheRing) {
        List<Spot> spots = new ArrayList<>(fromTheRing);
        int last = spots.size() - 1;
        spots.add(spots.get(last).towards(spots.get(last - 1), -0.33));
        spots.set(0, spots.get(0).towards(spots.get(1), RING));
        return Figure.path(spots).headed(0.15);
    }

    /** Returns a line from the rim of a ring on its first cell to that of one on its last. */
    static Figure fromRingToRing(PlacedClue clue) {
        List<Spot> spots = new ArrayList<>(clue.spots());
        spots.set(0, clue.spot(0).towards(clue.spot(1), RING));
        spots.set(spots.size() - 1, clue.spot(-1).towards(clue.spot(-2), RING));
        return Figure.path(spots);
    }

    static Figure dot(PlacedClue pair, Colour fill) {
        return Figure.disc(Spot.amid(pair.cells()), 0.22).filled(fill).lined(Colour.INK, 0.026);
    }

    /** Returns a patch that hides the grid's line behind a mark on an edge. */
    static Figure patch(PlacedClue pair) {
        return Figure.disc(Spot.amid(pair.cells()), 0.3).filled(Colour.PAPER).lined(Colour.NONE, 0);
    }

    static List<Figure> letter(PlacedClue pair, String letter) {
        return List.of(patch(pair), Figure.text(Spot.amid(pair.cells()), letter, 0.29));
    }

    /** Returns a clue's digits with spaces between, or a question mark while it is being drawn. */
    static String digits(PlacedClue clue) {
        List<Integer> digits = clue.clue().numbers();
        return digits.isEmpty() ? "?" : digits.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    /** Returns a small text in a cell's bottom right corner, where no cage has its sum. */
    static Figure footnote(Cell cell, String text) {
        return Figure.text(Spot.of(cell).moved(0.32, 0.38 - 0.05 * text.length()), text, 0.18);
    }

    /** Returns a line with a tag, where it first crosses an edge that has no other mark or tag. */
    static List<Figure> tagged(Figure line, String tag, PlacedClue clue) {
        List<Cell> cells = clue.cells();
        long linesBefore = clue.all().stream()
                .takeWhile(other -> !other.equals(clue.clue()))
                .filter(other -> other.kind().pattern() == CellPattern.PATH
                        || other.kind().pattern() == CellPattern.LOOP)
                .filter(other -> other.cells().containsAll(cells.subList(0, 2)))
                .count();
        Spot middle = Spot.amid(IntStream.range(1, cells.size())
                .mapToObj(i -> cells.subList(i - 1, i + 1))
                .filter(step -> clue.all().stream()
                        .noneMatch(other -> other.kind().pattern() == CellPattern.PAIR
                                && other.cells().containsAll(step)))
                .skip(linesBefore)
                .findFirst()
                .orElse(cells.subList(0, 2)));
        Figure box = Figure.box(middle, 0.28).sized(0.14 + 0.14 * tag.length(), 0.28);
        return List.of(line, box.filled(Colour.PAPER).lined(Colour.GREY, 0.02).labelled(tag));
    }
}
