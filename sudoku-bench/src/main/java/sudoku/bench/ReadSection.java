package sudoku.bench;

import static sudoku.bench.Table.figure;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import sudoku.bench.Workbench.Run;

/** The {@code solve} command on loose grids, against the same puzzles as lines. */
final class ReadSection implements Section {
    private static final int PUZZLES = 20_000;

    @Override
    public void measure(Workbench bench, Table table) throws IOException, InterruptedException {
        List<String> lines = Workbench.puzzleLines(bench.collection("classic-rated.tsv"));
        List<String> grids =
                lines.stream().map(line -> line.replaceAll(".{9}", "$0\n")).toList();
        List<String> solve = bench.sudoku(List.of(), "solve", "--threads", "1");
        Run ofLines = bench.medianRun(solve, bench.input(lines, PUZZLES));
        Run ofGrids = bench.medianRun(solve, bench.input(grids, PUZZLES));
        Workbench.expect(PUZZLES, ofLines.count(""), "solutions");
        if (Files.mismatch(ofLines.output(), ofGrids.output()) >= 0) {
            throw new IOException("The grids gave other output than the lines");
        }
        table.atMost(
                "solve: time for grids against lines",
                3,
                ofGrids.seconds() / ofLines.seconds(),
                "x",
                figure(ofGrids.seconds()) + " s against " + figure(ofLines.seconds()) + " for " + PUZZLES + " puzzles");
    }
}
