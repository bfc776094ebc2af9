package sudoku.clued;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Solution;
import sudoku.api.Variant;

class CluedVariantsTest {
    private static final String DIGITS =
            "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    private static final Solution SOLUTION = cell -> DIGITS.charAt(cell.row() * 9 + cell.column()) - '0';

    private static List<Clue> clues(Variant variant, int seed) {
        Random random = new Random(seed);
        return variant.withClues(variant.layout(random), SOLUTION, random).clues();
    }

    @Test
    void eachIsAServiceWithARuleInEachLanguage() {
        assertThat(ServiceLoader.load(Variant.class))
                .allSatisfy(variant -> assertThat(Stream.of("en", "es", "pt")
                                .map(Locale::forLanguageTag)
                                .map(variant::rule))
                        .doesNotHaveDuplicates())
                .map(Variant::id)
                .containsExactly(
                        "killer",
                        "killer-6",
                        "thermo",
                        "arrow",
                        "kropki",
                        "greater-than",
                        "odd-even",
                        "sandwich",
                        "quadruple",
                        "skyscraper",
                        "skyscraper-6");
    }

    @Test
    void cagesCoverTheBoardAreConnectedAndSeldomSingle() {
        List<Clue> all = new ArrayList<>();
        for (int seed = 0; seed < 100; seed++) {
            List<Clue> cages = clues(new Killer.Nine(), seed);
            assertThat(cages).flatMap(Clue::cells).hasSize(81).doesNotHaveDuplicates();
            all.addAll(cages);
        }
        assertThat(all).map(Clue::cells).allMatch(cells -> cells.size() <= 5 && isConnected(cells));
        assertThat(all).filteredOn(cage -> cage.cells().size() == 1).hasSizeLessThan(all.size() / 50);
    }

    @Test
    void linesNeitherShareACellNorCross() {
        for (int seed = 0; seed < 50; seed++) {
            for (Variant variant : List.of(new Thermo(), new Arrow())) {
                List<Clue> lines = clues(variant, seed);
                assertThat(lines).hasSizeGreaterThan(5).flatMap(Clue::cells).doesNotHaveDuplicates();
                assertThat(lines).flatMap(CluedVariantsTest::midpoints).doesNotHaveDuplicates();
            }
        }
    }

    private static List<String> midpoints(Clue line) {
        List<Cell> cells = line.cells();
        return IntStream.range(1, cells.size())
                .mapToObj(i -> (cells.get(i - 1).row() + cells.get(i).row()) + ","
                        + (cells.get(i - 1).column() + cells.get(i).column()))
                .toList();
    }

    private static boolean isConnected(List<Cell> cells) {
        Set<Cell> reached = new HashSet<>(cells.subList(0, 1));
        for (int pass = 0; pass < cells.size(); pass++) {
            reached.addAll(cells.stream()
                    .filter(cell -> reached.stream().anyMatch(cell::sharesASideWith))
                    .toList());
        }
        return reached.size() == cells.size();
    }
}
