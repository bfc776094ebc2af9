package sudoku.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;

/** Solving puzzles with clues, against Interactive Sudoku Solver's recorded times, scaled to this machine by qqwing. */
final class CluesSection implements Section {
    /** What qqwing took over the hard classic puzzles, in the run that the rival's times come from. */
    private static final double QQWING_SECONDS_THEN = 7.5;

    private record Contest(String file, double target, int passes) {}

    @Override
    public void measure(Workbench bench, Table table) throws IOException, InterruptedException {
        List<String> classic = Workbench.puzzleLines(bench.collection("classic-hard.tsv"));
        double scale = SolveSection.runQqwing(bench, classic).seconds() / QQWING_SECONDS_THEN;
        for (Contest contest : List.of(
                new Contest("killer.tsv", 2, 7),
                new Contest("clues.tsv", 2, 3),
                new Contest("more.tsv", 2, 3),
                new Contest("hardest.tsv", 1, 1),
                new Contest("large.tsv", 2, 3),
                new Contest("overlapping.tsv", 2, 7))) {
            List<String[]> rows = Files.readAllLines(bench.collection("rules/" + contest.file())).stream()
                    .map(line -> line.split("\t", -1))
                    .filter(row -> !row[4].equals("-"))
                    .toList();
            double theirs = scale
                    * rows.stream()
                            .mapToDouble(row -> Double.parseDouble(row[4]))
                            .sum()
                    / 1000;
            double[] passes = new double[contest.passes()];
            for (int pass = 0; pass < passes.length; pass++) {
                passes[pass] = secondsToSolve(rows);
            }
            Arrays.sort(passes);
            double ours = passes[passes.length / 2];
            table.atLeast(
                    "Solve " + contest.file() + ": speed against Interactive Sudoku Solver",
                    contest.target(),
                    theirs / ours,
                    "x",
                    Table.figure(ours) + " s against " + Table.figure(theirs) + " for " + rows.size() + " puzzles");
        }
        measureLargest(bench, table);
    }

    private static void measureLargest(Workbench bench, Table table) throws IOException {
        double slowest = 0;
        for (String line : Files.readAllLines(bench.collection("rules/large.tsv"))) {
            String[] row = line.split("\t", -1);
            if (row[4].equals("-")) {
                slowest = Math.max(slowest, secondsToSolve(List.<String[]>of(row)));
            }
        }
        table.atMost("Solve a puzzle above 16x16: the slowest", 5, slowest, " s", "large.tsv");
    }

    private static double secondsToSolve(List<String[]> rows) throws IOException {
        long start = System.nanoTime();
        long right = rows.stream()
                .filter(row -> Solver.solve(PuzzleLine.parse(row[0])).equals(new Verdict.Unique(Grid.parse(row[1]))))
                .count();
        Workbench.expect(rows.size(), right, "right solutions");
        return (System.nanoTime() - start) / 1e9;
    }
}
