package sudoku.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.testkit.SharedData;

class SharedRatingsTest {
    /** Putting every step of every puzzle into words takes a minute. */
    static final int STRIDE = Integer.getInteger("sudoku.stride", 10);

    @ParameterizedTest
    @ValueSource(strings = {"classic-rated.tsv", "jigsaw.tsv"})
    void theLevelAgreesWithTheTierOnEveryRow(String file) {
        for (List<String> row : SharedData.rows(file)) {
            String tier = switch (Grader.grade(PuzzleLine.parse(row.get(0))).level()) {
                case BEGINNER, EASY -> "singles";
                case MEDIUM -> "basics";
                case HARD, EXPERT, EXTREME, UNCHECKED -> "beyond";
            };
            assertThat(tier).as(row.get(0)).isEqualTo(row.get(2));
        }
    }

    @ParameterizedTest
    @CsvSource({"classic-rated.tsv, 0.995", "jigsaw.tsv, 1"})
    void soundExplainedStepsFinishNearlyEveryPuzzle(String file, double share) {
        assertThat(shareFinished(SharedData.rows(file))).isGreaterThanOrEqualTo(share);
    }

    @ParameterizedTest
    @CsvSource({"killer.tsv, 1", "clues.tsv, 0.88", "more.tsv, 0.88", "overlapping.tsv, 1", "large.tsv, 0.95"})
    void soundExplainedStepsFinishPuzzlesWithCluesAndLargeOnes(String file, double share) {
        assertThat(shareFinished(SharedData.rows("rules/" + file))).isGreaterThanOrEqualTo(share);
    }

    /** Climbs the ladder on each puzzle of up to 16x16, and checks the explained steps of a sample. */
    private static double shareFinished(List<List<String>> rows) {
        List<Boolean> finished = new ArrayList<>();
        for (List<String> row : rows) {
            Puzzle puzzle = PuzzleLine.parse(row.get(0));
            Grid solution = Grid.parse(row.get(1));
            if (puzzle.size() <= 16) {
                Board climbed = Board.of(puzzle);
                Ladder.climb(climbed, Technique.FORCING_CHAIN);
                finished.add(climbed.digits().equals(solution));
                if (finished.size() % STRIDE == 0) {
                    assertThat(Paths.walk(puzzle, (board, step) -> LadderTest.assertSound(step, solution))
                                    || !climbed.isFull())
                            .isTrue();
                }
            }
        }
        return (double) Collections.frequency(finished, true) / finished.size();
    }
}
