package sudoku.console.cli;

import java.util.function.BiFunction;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;
import sudoku.engine.text.Message;

/** Streams solutions for {@code --all}, of one puzzle or of several arrangements, up to one limit for them all. */
final class Listing {
    static final long USUAL_LIMIT = 1000;

    private final Report report;
    private final long limit;
    private long listed;
    private boolean cutShort;

    Listing(Report report, long limit) {
        this.report = report;
        this.limit = limit;
    }

    /** Prints a puzzle's solutions, and returns how many it found: one more than it printed, if the limit was met. */
    long list(Puzzle puzzle, BiFunction<Long, Grid, String> show) {
        long before = listed;
        long room = limit - listed;
        long found = Solver.forEachSolution(puzzle, room == Long.MAX_VALUE ? room : room + 1, solution -> {
            if (listed == limit) {
                cutShort = true;
                return;
            }
            report.printApart(show.apply(++listed - before, solution));
            report.showProgress(Context.WORDS.message("progress.solutions", listed));
        });
        report.raise(found > 1 ? ExitStatus.NO_SINGLE_SOLUTION : ExitStatus.DONE);
        return found;
    }

    boolean isCutShort() {
        return cutShort;
    }

    Message describe() {
        return Context.WORDS.message(cutShort ? "solutions.more" : "solutions.all", listed);
    }
}
