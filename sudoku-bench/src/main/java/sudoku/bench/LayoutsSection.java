package sudoku.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;

/** Jigsaws that trap a backtracker. Each board is timed once, with no warming up, since that is how a user meets it. */
final class LayoutsSection implements Section {
    /** With two digits not given, a board that has a solution has several. */
    private static final int MOST_GIVENS = 7;

    private final Random random = new Random(1);

    @Override
    public void measure(Workbench bench, Table table) throws IOException, InterruptedException {
        measure(bench, table, "layouts-fillable.txt", true);
        measure(bench, table, "layouts-unfillable.txt", false);
    }

    private void measure(Workbench bench, Table table, String file, boolean fillable)
            throws IOException, InterruptedException {
        List<String> lines = Workbench.puzzleLines(bench.collection(file));
        List<String> withGivens = new ArrayList<>();
        double slowest = 0;
        for (String line : lines) {
            Puzzle empty = PuzzleLine.parse(line);
            long start = System.nanoTime();
            Verdict verdict = Solver.solve(empty);
            slowest = Math.max(slowest, secondsSince(start));
            Puzzle sprinkled = sprinkle(empty, verdict);
            withGivens.add(PuzzleLine.write(sprinkled));
            start = System.nanoTime();
            Solver.solve(sprinkled);
            slowest = Math.max(slowest, secondsSince(start));
        }
        table.atMost(file + ": slowest board", 2, slowest, " s", "empty, and with 1 to " + MOST_GIVENS + " givens");
        solveFile(bench, table, file + ": solve, empty", lines, fillable);
        solveFile(bench, table, file + ": solve, with givens", withGivens, fillable);
    }

    private static void solveFile(Workbench bench, Table table, String name, List<String> lines, boolean fillable)
            throws IOException, InterruptedException {
        Workbench.Run run =
                bench.run(bench.sudoku(List.of(), "solve", "--threads", "1"), bench.input(lines, lines.size()));
        String verdict = fillable ? "several" : "none";
        Workbench.expect(lines.size(), run.count(verdict), "right verdicts");
        table.atMost(name, 30, run.seconds(), " s", "all " + lines.size() + " are " + verdict);
    }

    /** Adds a few givens that do not clash, from a solution if there is one. */
    private Puzzle sprinkle(Puzzle empty, Verdict verdict) {
        Grid givens = empty.givens();
        int wanted = 1 + random.nextInt(MOST_GIVENS);
        while (givens.filledCells().size() < wanted) {
            int cell = random.nextInt(givens.cellCount());
            int digit = verdict instanceof Verdict.Several several
                    ? several.one().get(cell)
                    : 1 + random.nextInt(empty.size());
            if (Clash.first(empty.geometry(), givens.with(cell, digit)).isEmpty()) {
                givens = givens.with(cell, digit);
            }
        }
        return new Puzzle(empty.geometry(), givens);
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
