package sudoku.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.testkit.SharedData;

class SharedPuzzlesTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic-hard.tsv", "classic-rated.tsv", "jigsaw.tsv"})
    void findsEveryKnownSolution(String file) {
        for (List<String> row : SharedData.rows(file)) {
            assertThat(Solver.solve(PuzzleLine.parse(row.get(0))))
                    .as(row.get(0))
                    .isEqualTo(new Verdict.Unique(Grid.parse(row.get(1))));
        }
    }

    @Test
    void fillsEveryFillableLayoutWithAndWithoutAFewGivens() {
        Random random = new Random(1);
        for (List<String> row : SharedData.rows("layouts-fillable.txt")) {
            Puzzle empty = PuzzleLine.parse(row.get(0));
            Grid filling = assertSeveral(empty);
            Grid givens = empty.givens();
            for (int cell : random.ints(4, 0, 81).toArray()) {
                givens = givens.with(cell, filling.get(cell));
            }
            assertSeveral(new Puzzle(empty.geometry(), givens));
        }
    }

    @Test
    void refutesEveryUnfillableLayoutAndSomeWithAFewGivens() {
        Random random = new Random(2);
        for (List<String> row : SharedData.rows("layouts-unfillable.txt")) {
            Puzzle empty = PuzzleLine.parse(row.get(0));
            assertThat(Solver.solve(empty)).as(row.get(0)).isInstanceOf(Verdict.None.class);
            if (random.nextInt(8) == 0) {
                Grid givens = empty.givens();
                for (int digit = 1; digit <= 4; digit++) {
                    givens = givens.with(random.nextInt(81), digit);
                }
                assertThat(Solver.solve(new Puzzle(empty.geometry(), givens))).isInstanceOf(Verdict.None.class);
            }
        }
    }

    private static Grid assertSeveral(Puzzle puzzle) {
        Verdict verdict = Solver.solve(puzzle);
        assertThat(verdict).as(PuzzleLine.write(puzzle)).isInstanceOf(Verdict.Several.class);
        Verdict.Several several = (Verdict.Several) verdict;
        assertThat(List.of(several.one(), several.another()))
                .doesNotHaveDuplicates()
                .allMatch(puzzle::isSolvedBy);
        return several.one();
    }
}
