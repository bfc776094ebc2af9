package sudoku.engine.published;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudoku.api.Figure;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Marking;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/**
 * What can be seen of a puzzle under fog. It holds nothing else, so that nothing which reads it can give a secret away.
 * A clue counts once it is wholly seen. Until then, its lit parts are only a drawing.
 */
public record Sight(Puzzle puzzle, Publication publication) {
    /** Returns the cells that are lit while some digits are on the board: with no fog, all. */
    public static CellSet litBy(Grid digits, Puzzle puzzle, Publication publication) {
        return publication
                .fog()
                .map(fog -> fog.litBy(digits, puzzle, publication.solution()))
                .orElseGet(puzzle.geometry()::allCells);
    }

    /** Returns what is seen before any digit has been entered. */
    public static Sight atStart(Puzzle puzzle, Publication publication) {
        return of(puzzle, publication, litBy(Grid.empty(puzzle.givens().cellCount()), puzzle, publication));
    }

    public static Sight of(Puzzle puzzle, Publication publication, CellSet lit) {
        Geometry whole = puzzle.geometry();
        if (publication.fog().isEmpty()) {
            return new Sight(puzzle, publication);
        }
        if (lit.size() == whole.cellCount()) {
            return new Sight(
                    puzzle,
                    seen(publication, publication.drawing(), Optional.empty()).with(publication.solution()));
        }
        Clipping clipping = new Clipping(whole.shape(), lit);
        Geometry known = whole.free().isPresent() ? whole : Geometry.partly(litRules(whole, clipping));
        List<Figure> figures = new ArrayList<>(Judgement.figuresOf(whole.markings().stream()
                .filter(marking -> !clipping.showsWhole(marking))
                .toList()));
        figures.addAll(publication.drawing());
        int[] givens = puzzle.givens().toArray();
        Arrays.setAll(givens, cell -> lit.contains(cell) ? givens[cell] : 0);
        return new Sight(
                new Puzzle(known, Grid.of(givens)),
                seen(publication, figures.stream().flatMap(clipping::litParts).toList(), Optional.of(Fog.fixed(lit))));
    }

    /** Returns the cells under fog. */
    public static CellSet hiddenBy(Publication publication, BoardShape shape) {
        return publication.fog().map(fog -> shape.allCells().minus(fog.lit())).orElse(CellSet.EMPTY);
    }

    private static Publication seen(Publication whole, List<Figure> drawing, Optional<Fog> fog) {
        return new Publication(
                whole.caption(),
                drawing,
                fog,
                Optional.empty(),
                fog.isPresent() ? List.of() : whole.lacking(),
                whole.lacksBackground());
    }

    private static Layout litRules(Geometry whole, Clipping clipping) {
        Layout layout = whole.layout();
        Layout.Builder builder = Judgement.plain(layout);
        layout.extraHouses().stream()
                .filter(house ->
                        house.style() == HouseStyle.HIDDEN || clipping.showsWhole(Marking.of(house, whole.shape())))
                .forEach(house -> builder.house(house.name(), house.style(), house.cells()));
        layout.differingPairs().forEach(pair -> builder.differ(pair.first(), pair.second()));
        layout.clues().stream()
                .filter(clue -> clipping.showsWhole(whole.markingOf(clue)))
                .forEach(builder::clue);
        return builder.build();
    }
}
