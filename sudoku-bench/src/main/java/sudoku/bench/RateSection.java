package sudoku.bench;

import static sudoku.bench.Table.figure;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The {@code rate} command from a cold start, against qqwing merely solving. */
final class RateSection implements Section {
    @Override
    public void measure(Workbench bench, Table table) throws IOException, InterruptedException {
        List<String> lines = Workbench.puzzleLines(bench.collection("classic-rated.tsv"));
        Path input = bench.input(lines, lines.size());
        Workbench.Run theirs = bench.medianRun(List.of(Workbench.program("qqwing"), "--solve", "--one-line"), input);
        Workbench.Run ours = bench.medianRun(bench.sudoku(List.of(), "rate", "--threads", "1"), input);
        Workbench.expect(lines.size(), theirs.count(""), "solutions from qqwing");
        Workbench.expect(lines.size(), ours.count(""), "ratings");
        table.atMost(
                "rate, with start-up: time against qqwing solving",
                10,
                ours.seconds() / theirs.seconds(),
                "x",
                figure(ours.seconds()) + " s against " + figure(theirs.seconds()) + " for " + lines.size()
                        + " puzzles");
    }
}
