package sudoku.engine.constraint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Geometry;

/** Compares the fillings of random sums with a list of every way to fill their cells. */
class FillingsTest {
    private static final int SUMS = 1500;

    @ParameterizedTest
    @ValueSource(ints = {6, 9})
    void aCageKeepsTheCandidatesAndTheSetsThatSomeFillingUses(int size) {
        Geometry board = Geometry.boxes(size).orElseThrow();
        Random random = new Random(size);
        int fillable = 0;
        for (int round = 0; round < SUMS; round++) {
            int[] cells = randomCells(size, random);
            int[] candidates = randomCandidates(board, random);
            int total = randomTotal(cells, size, random);
            List<int[]> all = everyFilling(board, cells, candidates, total);

            Fillings cage = Fillings.of(board.context().addingUp(cells, total), board.context());
            assertNarrowsTo(all, cage, cells, candidates);
            assertThat(((OneOfSets) cage).digitSets())
                    .containsExactly(all.stream()
                            .map(filling -> IntStream.of(filling).sum())
                            .distinct()
                            .sorted(Comparator.reverseOrder())
                            .mapToInt(set -> set)
                            .toArray());
            fillable += Integer.signum(all.size());
        }
        assertThat(fillable).isBetween(SUMS / 5, SUMS * 4 / 5);
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 9})
    void aSumWhoseDigitsMayRepeatKeepsTheCandidatesThatSomeFillingUses(int size) {
        Geometry board = Geometry.boxes(size).orElseThrow();
        Random random = new Random(size);
        for (int round = 0; round < SUMS; round++) {
            int[] cells = randomCells(3 * size, random);
            int[] candidates = randomCandidates(board, random);
            int total = randomTotal(cells, size, random);
            assertNarrowsTo(
                    everyFilling(board, cells, candidates, total),
                    Fillings.of(board.context().addingUp(cells, total), board.context()),
                    cells,
                    candidates);
        }
    }

    private static void assertNarrowsTo(List<int[]> all, Fillings fillings, int[] cells, int[] candidates) {
        assertThat(fillings.exist(candidates.clone())).isEqualTo(!all.isEmpty());
        assertThat(fillings.narrow(candidates)).isEqualTo(!all.isEmpty());
        for (int i = 0; i < cells.length && !all.isEmpty(); i++) {
            int used = 0;
            for (int[] filling : all) {
                used |= filling[i];
            }
            assertThat(candidates[cells[i]]).isEqualTo(used);
        }
    }

    /** Returns one to six of the first so many cells. */
    private static int[] randomCells(int among, Random random) {
        int count = 1 + random.nextInt(6);
        return random.ints(0, among).distinct().limit(count).sorted().toArray();
    }

    private static int[] randomCandidates(Geometry board, Random random) {
        int[] candidates = new int[board.cellCount()];
        for (int cell = 0; cell < candidates.length; cell++) {
            candidates[cell] = random.nextInt(5) == 0
                    ? Digits.of(1 + random.nextInt(board.size()))
                    : random.nextInt(1 << board.size());
        }
        return candidates;
    }

    private static int randomTotal(int[] cells, int size, Random random) {
        return random.ints(1, size + 1).distinct().limit(cells.length).sum();
    }

    /** Returns each filling as a mask for each cell. */
    private static List<int[]> everyFilling(Geometry board, int[] cells, int[] candidates, int total) {
        List<int[]> found = new ArrayList<>();
        fill(board, cells, candidates, total, new int[cells.length], 0, found);
        return found;
    }

    private static void fill(
            Geometry board, int[] cells, int[] candidates, int rest, int[] chosen, int next, List<int[]> found) {
        if (next == cells.length) {
            if (rest == 0) {
                found.add(chosen.clone());
            }
            return;
        }
        int free = candidates[cells[next]];
        for (int i = 0; i < next; i++) {
            free &= board.peersOf(cells[next]).contains(cells[i]) ? ~chosen[i] : -1;
        }
        for (int digit : Digits.toList(free)) {
            chosen[next] = Digits.of(digit);
            fill(board, cells, candidates, rest - digit, chosen, next + 1, found);
        }
    }
}
