package sudoku.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

class TrueLevelsTest {
    @Test
    void aSandwichWithAlmostNoGivensIsNotEasy() {
        for (int seed = 0; seed < 3; seed++) {
            Generated full = Generator.generate(Variants.SANDWICH, Level.EASY, seed);
            int[] givens = new int[81];
            givens[40] = full.solution().get(40);
            Board board = Board.of(new Puzzle(full.puzzle().geometry(), Grid.of(givens)));

            Ladder.climb(board, Technique.HOUSE_SUM);

            assertThat(board.isFull()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "sandwich=35:A1A2A3A4A5A6A7A8A9, CLUE_PARTNERS",
        "skyscraper=1:A1A2A3A4A5A6A7A8A9, CLUE_PARTNERS",
        "quad=1234:A1A2B1B2, CLUE_PARTNERS",
        "sandwich=28:A1A2A3A4A5A6A7A8A9, CLUE_CASES",
        "sandwich=22:A1A2A3A4A5A6A7A8A9, MANY_CASES"
    })
    void theLevelOfOneCluesStepRisesWithItsCases(String clue, Technique expected) {
        Board board = Board.of(PuzzleLine.parse(".".repeat(81) + " " + clue));
        assertThat(Ladder.nextStep(board).map(Step::technique)).contains(expected);
    }
}
