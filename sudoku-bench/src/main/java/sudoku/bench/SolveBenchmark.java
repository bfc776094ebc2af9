package sudoku.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;

/** Solves every puzzle of a collection and proves each solution unique. */
@State(Scope.Thread)
public class SolveBenchmark {
    @Param("")
    public String file = "";

    private List<Puzzle> puzzles = List.of();

    @Setup
    public void read() throws IOException {
        puzzles = Workbench.puzzleLines(Path.of(file)).stream()
                .map(PuzzleLine::parse)
                .toList();
    }

    @Benchmark
    public void solveAll() {
        for (Puzzle puzzle : puzzles) {
            if (!(Solver.solve(puzzle) instanceof Verdict.Unique)) {
                throw new IllegalStateException("No unique solution: " + PuzzleLine.write(puzzle));
            }
        }
    }
}
