package sudoku.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ScatterTest {
    private final Layout board = Layout.builder(9).boxes().build();

    @Test
    void areasAreInReadingOrderAndShareNoCell() {
        List<List<Cell>> areas = board.areas(2, 5, new Random(1));

        assertThat(areas)
                .isNotEmpty()
                .allSatisfy(area -> assertThat(area).hasSizeBetween(2, 5).isSorted());
        assertThat(areas.stream().flatMap(List::stream)).doesNotHaveDuplicates();
    }

    @Test
    void linesStepToSideNeighboursAndGrowOnlyAsTheTestAllows() {
        List<List<Cell>> lines =
                board.lines(3, 6, new Random(1), start -> start.stream().allMatch(cell -> cell.row() < 4));

        assertThat(lines).isNotEmpty().allSatisfy(line -> {
            assertThat(line).hasSizeBetween(3, 6).allMatch(cell -> cell.row() < 4);
            for (int i = 1; i < line.size(); i++) {
                assertThat(line.get(i).sharesASideWith(line.get(i - 1))).isTrue();
            }
        });
        assertThat(lines.stream().flatMap(List::stream)).doesNotHaveDuplicates();
    }
}
