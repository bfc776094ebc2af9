package sudoku.console.terminal;

import java.util.Random;
import sudoku.api.Layout;
import sudoku.engine.game.Deal;
import sudoku.engine.game.VariantLabel;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Search;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Deals;

/** Games for the tests of text mode. */
public final class Games {
    private Games() {}

    /** The first row is {@code 5 3 . . 7 . . . .}, and its solution 534678912. */
    public static Deal classic() {
        Grid givens = Grid.parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
        Geometry geometry = Geometry.boxes(9).orElseThrow();
        return new Deal(
                new VariantLabel("classic", "Classic", "Saved rule."),
                new Puzzle(geometry, givens),
                solve(geometry, givens),
                Level.EASY);
    }

    static Deal generated(String id, Level level) {
        var variant = VariantCatalog.builtIn().require(id);
        Generated made = Generator.generate(variant, level, 1);
        return Deals.of(variant, made);
    }

    /** A game of a variant that is not installed, with all but A1 given. */
    static Deal on(Layout layout, String name, String rule) {
        Geometry geometry = Geometry.of(layout);
        Grid solution = solve(geometry, Grid.empty(geometry.cellCount()));
        return new Deal(
                new VariantLabel("gone", name, rule), new Puzzle(geometry, solution.with(0, 0)), solution, Level.EASY);
    }

    static Layout fillableJigsaw(int size) {
        for (Random random = new Random(1); ; ) {
            Layout layout = Layout.builder(size).jigsaw(random).build();
            Search search = new Search(Geometry.of(layout));
            search.start(new int[size * size]);
            if (search.next(500) == Search.Outcome.FOUND) {
                return layout;
            }
        }
    }

    /** Returns the keys that bring the cursor to a cell from anywhere. */
    public static String pathTo(Geometry geometry, int cell) {
        return "wa".repeat(geometry.size()) + "s".repeat(geometry.rowOf(cell)) + "d".repeat(geometry.columnOf(cell));
    }

    private static Grid solve(Geometry geometry, Grid givens) {
        Search search = new Search(geometry);
        search.start(givens.toArray());
        search.next(1_000_000);
        return Grid.of(search.solution());
    }
}
