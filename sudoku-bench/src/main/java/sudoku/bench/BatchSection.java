package sudoku.bench;

import static sudoku.bench.Table.figure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import sudoku.bench.Workbench.Run;

/** How the {@code solve} command scales with threads and with its input. */
final class BatchSection implements Section {
    private static final int HARD_PUZZLES = 120_000;
    private static final int MILLION = 1_000_000;

    @Override
    public void measure(Workbench bench, Table table) throws IOException, InterruptedException {
        List<String> hard = Workbench.puzzleLines(bench.collection("classic-hard.tsv"));
        Path large = bench.input(hard, HARD_PUZZLES);
        Run oneThread = bench.run(bench.sudoku(List.of(), "solve", "--threads", "1"), large);
        Run twoThreads = bench.run(bench.sudoku(List.of(), "solve", "--threads", "2"), large);
        Workbench.expect(HARD_PUZZLES, solutions(oneThread), "solutions");
        if (Files.mismatch(oneThread.output(), twoThreads.output()) >= 0) {
            throw new IOException("Two threads gave other output than one");
        }
        table.atLeast(
                "solve: speed of two threads against one",
                1.6,
                oneThread.seconds() / twoThreads.seconds(),
                "x",
                against(twoThreads, oneThread) + " for " + HARD_PUZZLES + " hard puzzles");

        Run tenth = bench.run(bench.sudoku(List.of(), "solve", "--threads", "1"), bench.input(hard, HARD_PUZZLES / 10));
        table.atMost(
                "solve: time for ten times the input",
                10,
                oneThread.seconds() / tenth.seconds(),
                "x",
                against(oneThread, tenth));

        Path million = bench.input(Workbench.puzzleLines(bench.collection("classic-rated.tsv")), MILLION);
        Run small = bench.run(bench.sudoku(List.of("-Xmx64m"), "solve"), million);
        long solved = solutions(small);
        table.row(
                "solve: lines answered under -Xmx64m",
                String.valueOf(MILLION),
                String.valueOf(solved),
                solved == MILLION,
                figure(small.seconds()) + " s on all cores");
    }

    private static long solutions(Run run) throws IOException {
        return run.count("") - run.count("none") - run.count("several") - run.count("error");
    }

    private static String against(Run one, Run other) {
        return figure(one.seconds()) + " s against " + figure(other.seconds());
    }
}
