package sudoku.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.testkit.SharedData;

class SharedRatingsTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic-rated.tsv", "jigsaw.tsv"})
    void theLevelAgreesWithTheTierOnEveryRow(String file) {
        for (List<String> row : SharedData.rows(file)) {
            String tier = switch (Grader.grade(PuzzleLine.parse(row.get(0))).level()) {
                case EASY -> "singles";
                case MEDIUM -> "basics";
                case HARD, EXPERT, EXTREME -> "beyond";
            };
            assertThat(tier).as(row.get(0)).isEqualTo(row.get(2));
        }
    }

    @ParameterizedTest
    @CsvSource({"classic-rated.tsv, 0.995", "jigsaw.tsv, 1"})
    void soundExplainedStepsFinishNearlyEveryPuzzle(String file, double share) {
        List<List<String>> rows = SharedData.rows(file);

        long finished = rows.stream()
                .filter(row -> {
                    Grid solution = Grid.parse(row.get(1));
                    return Paths.walk(
                            PuzzleLine.parse(row.get(0)), (board, step) -> LadderTest.assertSound(step, solution));
                })
                .count();

        assertThat((double) finished / rows.size()).isGreaterThanOrEqualTo(share);
    }
}
