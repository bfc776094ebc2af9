package sudoku.engine.sums;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.engine.board.Digits;

class CageSumsTest {
    @Test
    void entriesNarrowTheList() {
        assertThat(written(CageSums.of(9, 10, new int[3], 99))).containsExactly("127", "136", "145", "235");
        assertThat(written(CageSums.of(9, 10, new int[] {0, 3, 0}, 99))).containsExactly("136", "235");
        assertThat(written(CageSums.of(9, 10, new int[] {1, 3, 6}, 99))).containsExactly("136");
    }

    @Test
    void nothingFitsARepeatedDigitOrASumThatIsMissed() {
        for (int[] entries : new int[][] {{3, 3, 0}, {9, 2, 0}, {1, 2, 3}, {1, 8, 0}}) {
            assertThat(CageSums.of(9, 10, entries, 99)).isEqualTo(new CageSums(0, List.of()));
        }
    }

    @Test
    void everyCageOfNineDigitsHasTheSetsThatTryingAllFinds() {
        for (int cells = 1; cells <= 9; cells++) {
            for (int sum = 0; sum <= 46; sum++) {
                List<Integer> all = new ArrayList<>();
                for (int set = 0; set < 512; set++) {
                    if (Digits.count(set) == cells && Digits.sum(set) == sum) {
                        all.add(set);
                    }
                }
                CageSums found = CageSums.of(9, sum, new int[cells], 99);
                assertThat(found.first()).containsExactlyInAnyOrderElementsOf(all);
                assertThat(found.count()).isEqualTo(all.size());
            }
        }
    }

    @Test
    void longListsAreCountedWholeButListedInPart() {
        // Over all sums, these are the ways to choose 12 of 25.
        int all = IntStream.rangeClosed(78, 234)
                .map(sum -> CageSums.of(25, sum, new int[12], 0).count())
                .sum();
        assertThat(all).isEqualTo(5_200_300);
        assertThat(CageSums.of(25, 156, new int[12], 30).first()).hasSize(30).allMatch(set -> Digits.sum(set) == 156);
    }

    private static List<String> written(CageSums sums) {
        return sums.first().stream().map(set -> Digits.writeAll(set, "")).toList();
    }
}
