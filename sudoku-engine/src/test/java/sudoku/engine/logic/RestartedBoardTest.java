package sudoku.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.api.Variant;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

class RestartedBoardTest {
    @ParameterizedTest
    @MethodSource("sudoku.engine.generate.Variants#withClues")
    void itClimbsAsANewBoardDoes(Variant variant) {
        Generated made = Generator.generate(variant, Level.EASY, 0);
        Board used = Board.of(made.puzzle());
        Random random = new Random(0);
        for (int round = 0; round < 10; round++) {
            Grid givens = Grid.of(IntStream.of(made.solution().toArray())
                    .map(digit -> random.nextInt(8) == 0 ? digit : 0)
                    .toArray());
            Board fresh = Board.of(new Puzzle(made.puzzle().geometry(), givens));

            used.restart(givens);

            assertThat(Ladder.climb(used, Technique.JELLYFISH)).isEqualTo(Ladder.climb(fresh, Technique.JELLYFISH));
            assertThat(used.digits()).isEqualTo(fresh.digits());
            assertThat(used.candidates()).isEqualTo(fresh.candidates());
        }
    }
}
