package sudoku.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;

/** Solving puzzles with clues, against Interactive Sudoku Solver's recorded times, scaled to this machine by qqwing. */
final class CluesSection implements Section {
    /** What qqwing took over the hard classic puzzles, in the run that the rival's times come from. */
    private static final double QQWING_SECONDS_THEN = 7.5;

    /** A file is solved again and again for so long, and at least three times. The median pass counts. */
    private static final double SECONDS_OF_PASSES = 6;

    private record Contest(String file, double target) {}

    private double scale;

    @Override
    public void measure(Workbench bench, Table table) throws IOException, InterruptedException {
        List<String> classic = Workbench.puzzleLines(bench.collection("classic-hard.tsv"));
        scale = SolveSection.runQqwing(bench, classic).seconds() / QQWING_SECONDS_THEN;
        for (Contest contest : List.of(
                new Contest("killer.tsv", 2),
                new Contest("clues.tsv", 2.5),
                new Contest("more.tsv", 2.5),
                new Contest("hardest.tsv", 2),
                new Contest("large.tsv", 2.5),
                new Contest("overlapping.tsv", 2))) {
            List<TimedPuzzle> puzzles = turned(TimedPuzzle.unseenHalf(allIn(bench, contest.file())));
            compare(table, "Solve " + contest.file(), contest.target(), puzzles, warmSeconds(puzzles));
        }
        List<TimedPuzzle> killers = allIn(bench, "killer.tsv");
        List<TimedPuzzle> clues = allIn(bench, "clues.tsv");
        measureProcess(
                bench, table, "the unseen halves", TimedPuzzle.unseenHalf(killers), TimedPuzzle.unseenHalf(clues));
        measureProcess(bench, table, "all", killers, clues);
        double slowest = 0;
        for (TimedPuzzle puzzle : allIn(bench, "large.tsv")) {
            slowest = puzzle.isTimed() ? slowest : Math.max(slowest, secondsToSolve(List.of(puzzle)));
        }
        table.atMost("Solve a puzzle above 16x16: the slowest", 5, slowest, " s", "large.tsv");
    }

    private void measureProcess(
            Workbench bench, Table table, String part, List<TimedPuzzle> killers, List<TimedPuzzle> clues)
            throws IOException, InterruptedException {
        List<TimedPuzzle> puzzles =
                turned(Stream.concat(killers.stream(), clues.stream()).toList());
        Workbench.Run run = bench.medianRun(
                bench.sudoku(List.of(), "solve", "--threads", "1"),
                bench.input(puzzles.stream().map(TimedPuzzle::line).toList(), puzzles.size()));
        if (!Files.readAllLines(run.output())
                .equals(puzzles.stream().map(TimedPuzzle::solution).toList())) {
            throw new IOException("The process gave a wrong solution");
        }
        compare(table, "solve, with start-up, on " + part + " of killer.tsv and clues.tsv", 2, puzzles, run.seconds());
    }

    private void compare(Table table, String measure, double target, List<TimedPuzzle> puzzles, double ours) {
        double theirs =
                scale * puzzles.stream().mapToDouble(TimedPuzzle::rivalSeconds).sum();
        table.atLeast(
                measure + ": speed against Interactive Sudoku Solver",
                target,
                theirs / ours,
                "x",
                Table.figure(ours) + " s against " + Table.figure(theirs) + " for " + puzzles.size() + " puzzles");
    }

    private static List<TimedPuzzle> allIn(Workbench bench, String file) throws IOException {
        return TimedPuzzle.allIn(bench.collection("rules/" + file));
    }

    private static List<TimedPuzzle> turned(List<TimedPuzzle> puzzles) {
        return puzzles.stream()
                .filter(TimedPuzzle::isTimed)
                .map(TimedPuzzle::turned)
                .toList();
    }

    private static double warmSeconds(List<TimedPuzzle> puzzles) throws IOException {
        List<Double> passes = new ArrayList<>();
        for (double spent = 0; spent < SECONDS_OF_PASSES || passes.size() < 3; spent += passes.get(passes.size() - 1)) {
            passes.add(secondsToSolve(puzzles));
        }
        Collections.sort(passes);
        return passes.get(passes.size() / 2);
    }

    private static double secondsToSolve(List<TimedPuzzle> puzzles) throws IOException {
        long start = System.nanoTime();
        long right = puzzles.stream()
                .filter(puzzle -> Solver.solve(PuzzleLine.parse(puzzle.line()))
                        .equals(new Verdict.Unique(Grid.parse(puzzle.solution()))))
                .count();
        Workbench.expect(puzzles.size(), right, "right solutions");
        return (System.nanoTime() - start) / 1e9;
    }
}
