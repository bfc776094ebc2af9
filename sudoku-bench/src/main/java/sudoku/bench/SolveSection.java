package sudoku.bench;

import static sudoku.bench.Table.figure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Solving hard puzzles, against qqwing. */
final class SolveSection implements Section {
    @Override
    public void measure(Workbench bench, Table table) throws IOException, InterruptedException {
        Path file = bench.collection("classic-hard.tsv");
        List<String> lines = Workbench.puzzleLines(file);
        Workbench.Run qqwing = runQqwing(bench, lines);
        double theirs = qqwing.seconds() * 1000 / lines.size();
        double ours = Jmh.sample(SolveBenchmark.class, 3, Map.of("file", file.toString()))
                        .getMean()
                / lines.size();
        table.atLeast(
                "Solve and prove unique: speed against qqwing",
                85,
                theirs / ours,
                "x",
                figure(ours) + " ms a puzzle against " + figure(theirs));
    }

    static Workbench.Run runQqwing(Workbench bench, List<String> lines) throws IOException, InterruptedException {
        Workbench.Run qqwing = bench.run(
                List.of(Workbench.program("qqwing"), "--solve", "--count-solutions", "--one-line"),
                bench.input(lines, lines.size()));
        Workbench.expect(lines.size(), qqwing.count("The solution to the puzzle is unique"), "proofs from qqwing");
        return qqwing;
    }
}
