package sudoku.engine.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.line.PuzzleLine;
import sudoku.testkit.SharedData;

class SharedFormatsTest {
    @Test
    void everySampleGivesItsPuzzles() throws IOException {
        Map<String, List<String>> expected = SharedData.rows("formats/expected.tsv").stream()
                .collect(Collectors.groupingBy(
                        row -> row.get(0), Collectors.mapping(row -> row.get(1), Collectors.toList())));
        for (var file : expected.entrySet()) {
            assertThat(read("formats/" + file.getKey())).as(file.getKey()).isEqualTo(file.getValue());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic-rated.tsv", "jigsaw.tsv", "layouts-fillable.txt", "layouts-unfillable.txt"})
    void aTableGivesItsFirstColumn(String name) throws IOException {
        assertThat(read(name))
                .isEqualTo(SharedData.rows(name).stream()
                        .map(row -> PuzzleLine.write(PuzzleLine.parse(row.get(0))))
                        .toList());
    }

    private static List<String> read(String name) throws IOException {
        return Samples.describe(PuzzleReader.read(SharedData.file(name), Integer.MAX_VALUE));
    }
}
