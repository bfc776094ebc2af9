package sudoku.play.plugin;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import sudoku.api.Layout;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.RandomFill;
import sudoku.engine.solve.Search;
import sudoku.engine.solve.Solver;

/** Finds out, cheaply enough for every start, whether a variant's rules can be met at all. */
final class Fillability {
    private static final int DRAWS = 100;
    private static final int GUESSES = 2_000;

    private Fillability() {}

    /**
     * Tells whether every layout drawn is proved to have no solution. A variant whose layouts vary gets the benefit of
     * any doubt, since the generator passes over those that it cannot fill.
     */
    static boolean isHopeless(Callable<Layout> draw, Runnable beforeLongSearch) throws Exception {
        Set<Layout> seen = new HashSet<>();
        Puzzle undecided = null;
        for (int i = 0; i < DRAWS; i++) {
            Layout layout = draw.call();
            if (seen.add(layout)) {
                Geometry geometry = Geometry.of(layout);
                if (!geometry.isSmallAndPlain()) {
                    if (new RandomFill(geometry, new Random(0)).attempt(0) != Search.Outcome.EXHAUSTED) {
                        return false;
                    }
                    continue;
                }
                Puzzle board = withFirstRow(geometry);
                Search search = new Search(board.geometry());
                search.start(board.givens().toArray());
                Search.Outcome outcome = search.next(GUESSES);
                if (outcome != Search.Outcome.FOUND && outcome != Search.Outcome.EXHAUSTED) {
                    undecided = board;
                }
                if (outcome == Search.Outcome.FOUND || (undecided != null && seen.size() > 1)) {
                    return false;
                }
            }
        }
        beforeLongSearch.run();
        return undecided == null || Solver.forEachSolution(undecided, 1, solution -> {}) == 0;
    }

    /** Digits can trade places, so fixing one row loses no generality and saves nearly all of the search. */
    private static Puzzle withFirstRow(Geometry geometry) {
        int[] digits = new int[geometry.cellCount()];
        for (int column = 0; column < geometry.size(); column++) {
            digits[column] = column + 1;
        }
        return new Puzzle(geometry, Grid.of(digits));
    }
}
