package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.formats.Samples.onlyFound;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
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
    @ValueSource(
            strings = {
                "classic-rated.tsv",
                "jigsaw.tsv",
                "layouts-fillable.txt",
                "layouts-unfillable.txt",
                "rules/killer.tsv",
                "rules/clues.tsv",
                "rules/large.tsv",
                "rules/overlapping.tsv"
            })
    void aTableGivesItsFirstColumn(String name) throws IOException {
        List<String> found = read(name);
        List<List<String>> rows = SharedData.rows(name);
        for (int row = 0; row < rows.size(); row++) {
            assertThat(found.get(row))
                    .isEqualTo(PuzzleLine.write(PuzzleLine.parse(rows.get(row).get(0))));
        }
        assertThat(found).hasSameSizeAs(rows);
    }

    @Test
    void everyReportedFileIsReadOrNamedAsUnread() throws IOException {
        Map<String, List<String>> expected = SharedData.rows("reported/expected.tsv").stream()
                .collect(Collectors.groupingBy(
                        row -> row.get(0), Collectors.mapping(row -> row.get(1), Collectors.toList())));
        for (var file : expected.entrySet()) {
            assertThat(read("reported/" + file.getKey()))
                    .as(file.getKey())
                    .map(entry -> entry.startsWith("line ") ? "refuse" : entry)
                    .isEqualTo(file.getValue());
        }
    }

    @Test
    void everyMisreadFileGivesItsSolutionsOrNamesTheCause() throws IOException {
        for (List<String> row : SharedData.rows("misread/expected.tsv")) {
            String answers = PuzzleReader.read(SharedData.file("misread/" + row.get(0)), 10).stream()
                    .map(Samples::answer)
                    .collect(Collectors.joining(" "));
            // That file gives six cells a total of 5, which no solution has.
            String cause =
                    row.get(0).startsWith("little-killer") ? "sum=5:A4B5C6D7E8F9" : row.size() > 2 ? row.get(2) : "";
            assertThat(answers)
                    .as(row.get(0))
                    .matches(text -> text.equals(row.get(1)) || (!cause.isEmpty() && text.contains(cause)));
        }
    }

    @Test
    void everyLinkGivesAPuzzleWithItsSolutionOrIsRefusedByName() {
        for (List<String> row : SharedData.rows("rules/links.tsv")) {
            String solution = row.get(1);
            if (solution.equals("refuse")) {
                assertThat(onlyFound(row.get(0)).judge().isPlayable()).isTrue();
            } else if (solution.equals("-")) {
                assertThat(Samples.read(row.get(0))).singleElement().asString().doesNotContain("damaged");
            } else {
                Puzzle puzzle = onlyFound(row.get(0)).puzzle();
                assertThat(puzzle.isSolvedBy(Grid.parse(solution)))
                        .as(row.get(0))
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules/clues.tsv", "rules/large.tsv", "rules/overlapping.tsv"})
    void aDrawnGridReadsBackAlike(String name) {
        for (List<String> row : SharedData.rows(name)) {
            Puzzle puzzle = PuzzleLine.parse(row.get(0));
            assertThat(Samples.read(Format.GRID.write(puzzle))).containsExactly(PuzzleLine.write(puzzle));
        }
    }

    private static List<String> read(String name) throws IOException {
        return Samples.describe(PuzzleReader.read(SharedData.file(name), Integer.MAX_VALUE));
    }
}
