package sudoku.engine.constraint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Geometry;

/** Compares with a list of every way to fill the first cells of a row. */
class OneOfSetsTest {
    private static final int ROUNDS = 2000;

    @ParameterizedTest
    @CsvSource({"6, true", "9, true", "6, false", "9, false"})
    void itKeepsExactlyWhatSomeFillingUses(int size, boolean isSum) {
        BoardContext board = Geometry.boxes(size).orElseThrow().context();
        Random random = new Random(size);
        int fillable = 0;
        for (int round = 0; round < ROUNDS; round++) {
            int[] cells = IntStream.range(0, 1 + random.nextInt(6)).toArray();
            int[] rest = IntStream.range(cells.length, size).toArray();
            int[] candidates = random.ints(size, 1, 1 << size).toArray();
            int total = random.ints(1, size + 1).distinct().limit(cells.length).sum();
            int needed = Digits.all(size) & ~unionOf(IntStream.of(rest).map(cell -> candidates[cell]));
            IntPredicate isAllowed = set -> (needed & ~set) == 0
                    && (isSum ? Digits.sum(set) == total : Digits.highest(set) - Digits.lowest(set) < cells.length);
            List<int[]> all = arrangements(candidates, cells.length).stream()
                    .filter(filling -> isAllowed.test(unionOf(IntStream.of(filling))))
                    .toList();
            Constraint plain = isSum ? board.addingUp(cells, total) : new Run(cells, size);
            Constraint exact = new OneOfSets(cells, plain.asSets().orElseThrow(), size, rest);

            assertThat(exact.narrow(candidates)).isEqualTo(!all.isEmpty());
            if (!all.isEmpty()) {
                fillable++;
                for (int cell : cells) {
                    assertThat(candidates[cell]).isEqualTo(unionOf(all.stream().mapToInt(filling -> filling[cell])));
                }
                assertThat(exact.digitsHeld())
                        .isEqualTo(~unionOf(all.stream().mapToInt(filling -> ~unionOf(IntStream.of(filling)))));
            }
        }
        assertThat(fillable).isBetween(ROUNDS / 10, ROUNDS * 9 / 10);
    }

    @Test
    void aSumWhoseDigitsMayRepeatIsNoChoiceOfSets() {
        BoardContext board = Geometry.boxes(9).orElseThrow().context();

        assertThat(board.addingUp(new int[] {0, 1, 40}, 12).asSets()).isEmpty();
        assertThat(board.equalSums(CellSet.of(0), CellSet.of(1, 2)).asSets()).isEmpty();
    }

    /** Returns every way to give the first cells different digits, as a mask for each cell. */
    private static List<int[]> arrangements(int[] candidates, int count) {
        if (count == 0) {
            return List.of(new int[0]);
        }
        List<int[]> all = new ArrayList<>();
        for (int[] start : arrangements(candidates, count - 1)) {
            for (int digit : Digits.toList(candidates[count - 1] & ~unionOf(IntStream.of(start)))) {
                int[] longer = Arrays.copyOf(start, count);
                longer[count - 1] = Digits.of(digit);
                all.add(longer);
            }
        }
        return all;
    }

    private static int unionOf(IntStream masks) {
        return masks.reduce(0, (one, other) -> one | other);
    }
}
