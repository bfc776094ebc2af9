package sudoku.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import sudoku.api.Cell;
import sudoku.api.HouseStyle;
import sudoku.api.Layout;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

class SolverPropertiesTest {
    private static final int LIMIT = 150;

    @Property(tries = 400, seed = "1", shrinking = ShrinkingMode.OFF)
    void findsWhatAPlainSolverFindsOnRandomLayouts(@ForAll @IntRange(min = 4, max = 9) int size, @ForAll long seed) {
        Puzzle puzzle = randomPuzzle(size, new Random(seed));
        List<Grid> found = new ArrayList<>();

        long count = Solver.forEachSolution(puzzle, LIMIT, found::add);

        assertThat(found).hasSize((int) count);
        assertAgreesWithPlainSolver(puzzle, found);
        Statistics.collect(Math.min(count, 2));
        Statistics.coverage(cases -> {
            cases.check(0L).percentage(share -> share > 10);
            cases.check(1L).percentage(share -> share > 10);
            cases.check(2L).percentage(share -> share > 10);
        });
    }

    @Property(tries = 200, seed = "2", shrinking = ShrinkingMode.OFF)
    void losesAndRepeatsNothingWhenSatTakesOverMidway(
            @ForAll @IntRange(min = 4, max = 7) int size, @ForAll @IntRange(max = 2) int budget, @ForAll long seed) {
        Puzzle puzzle = randomPuzzle(size, new Random(seed));
        List<Grid> found = new ArrayList<>();

        Solver.forEachSolution(puzzle, LIMIT, budget, found::add);

        assertAgreesWithPlainSolver(puzzle, found);
    }

    private static void assertAgreesWithPlainSolver(Puzzle puzzle, List<Grid> found) {
        Set<Grid> expected = PlainSolver.solutions(puzzle.geometry().layout(), puzzle.givens(), LIMIT);
        assertThat(found).hasSameSizeAs(expected).doesNotHaveDuplicates().allMatch(puzzle::isSolvedBy);
        if (expected.size() < LIMIT) {
            assertThat(found).containsExactlyInAnyOrderElementsOf(expected);
        }
    }

    /** Takes givens from a filling of the bare regions, so that the further rules may or may not allow a solution. */
    private static Puzzle randomPuzzle(int size, Random random) {
        Layout regions;
        List<Grid> fillings = new ArrayList<>();
        do {
            regions = Layout.builder(size).jigsaw(random).build();
            Solver.forEachSolution(new Puzzle(Geometry.of(regions), Grid.empty(size * size)), 1, fillings::add);
        } while (fillings.isEmpty());
        Grid filling = fillings.get(0);
        Layout.Builder builder = regions.toBuilder();
        for (int house = random.nextInt(3); house > 0; house--) {
            builder.house("extra " + house, HouseStyle.HIDDEN, index -> {
                int cell = filling.cellsWith(index + 1).toArray()[random.nextInt(size)];
                return Cell.of(cell / size, cell % size);
            });
        }
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, size * size).boxed().toList());
        Collections.shuffle(cells, random);
        for (int pair = random.nextInt(4); pair > 0; pair--) {
            int one = cells.get(cells.size() - pair);
            int other = cells.get(cells.size() - pair - 4);
            builder.differ(Cell.of(one / size, one % size), Cell.of(other / size, other % size));
        }
        Grid givens = Grid.empty(size * size);
        for (int cell : cells.subList(0, (size - 4) * (size - 4) + random.nextInt(size + 2))) {
            givens = givens.with(cell, filling.get(cell));
        }
        if (random.nextInt(8) == 0) {
            givens = givens.with(cells.get(0), 1 + random.nextInt(size));
        }
        return new Puzzle(Geometry.of(builder.build()), givens);
    }
}
