package sudoku.engine.appraisal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.Clues;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;

class AppraisalTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"1............... thermo=A2A3B4", "12.............. cage=5:C1D1 nabner=C3C4", "11.............."
            })
    void theTrueCandidatesAreThoseOfAllTheSolutions(String line) {
        Puzzle puzzle = PuzzleLine.parse(line);
        int[] expected = new int[16];
        long count = Solver.forEachSolution(
                puzzle,
                1000,
                solution -> Arrays.setAll(expected, cell -> expected[cell] | Digits.of(solution.get(cell))));

        assertThat(new Appraisal(puzzle).trueCandidates()).isEqualTo(expected);
        assertThat(new Appraisal(puzzle).solutions(5)).isEqualTo(Math.min(5, count));
    }

    @Test
    void logicStopsWhereTheSolutionsPart() {
        Appraisal.Progress progress = new Appraisal(PuzzleLine.parse(".23434122.4.4.2.")).logic();

        assertThat(progress.steps()).isEqualTo(1);
        assertThat(progress.digits()).hasToString("123434122.4.4.2.");
        assertThat(progress.candidates().get(9)).isEqualTo(0b101);
    }

    @Test
    void whatIsSpareCanGoAndTheRestCannot() {
        Puzzle puzzle = PuzzleLine.parse("123434122.4.4.2. greater=D2C2 even=A2");

        Appraisal.Spare spare = new Appraisal(puzzle).spare(Grid.parse("1234341221434321"));

        assertThat(Clues.write(spare.clues())).containsExactly("even=A2");
        assertThat(spare.givens().contains(0)).isTrue();
    }
}
