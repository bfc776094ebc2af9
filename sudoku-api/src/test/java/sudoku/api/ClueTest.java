package sudoku.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClueTest {
    @Test
    void hashCodesAreThoseOfTheReleasedApi() {
        List<Cell> cells = List.of(Cell.named("A1"), Cell.named("A2"));

        assertThat(Stream.of(Clue.cage(7, cells), Clue.thermo(cells)).map(Clue::hashCode))
                .containsExactly(1980394422, 1896476388);
    }
}
