package sudoku.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.testkit.SharedData;

class ClueSolverTest {
    private static final String EMPTY_NINE = ".".repeat(81);

    /** The solutions without the clues come from the other search, which has its own comparison with brute force. */
    @ParameterizedTest
    @CsvSource({"4, 600", "6, 250"})
    void anyMixtureHasExactlyTheSolutionsThatAPlainCheckLeaves(int size, int mixtures) {
        Random random = new Random(size);
        Set<Clue.Kind> kinds = EnumSet.noneOf(Clue.Kind.class);
        Set<Integer> counts = new HashSet<>();
        for (int i = 0; i < mixtures; i++) {
            Puzzle plain = withFewGivens(size, random);
            List<Grid> all = solutionsOf(plain);
            Layout layout = RandomClues.addedTo(plain.geometry().layout(), all.get(random.nextInt(all.size())), random);
            Puzzle puzzle = new Puzzle(Geometry.of(layout), plain.givens());
            List<Grid> expected = all.stream()
                    .filter(grid -> new PlainClues(layout, grid).allHold())
                    .toList();

            assertThat(solutionsOf(puzzle)).as(PuzzleLine.write(puzzle)).hasSameSizeAs(expected);
            assertThat(Set.copyOf(solutionsOf(puzzle)))
                    .as(PuzzleLine.write(puzzle))
                    .isEqualTo(Set.copyOf(expected));
            for (Grid grid : all.subList(0, Math.min(10, all.size()))) {
                assertThat(puzzle.isSolvedBy(grid)).as(PuzzleLine.write(puzzle)).isEqualTo(expected.contains(grid));
            }
            assertThat(PuzzleLine.parse(PuzzleLine.write(puzzle))).isEqualTo(puzzle);
            layout.clues().forEach(clue -> kinds.add(clue.kind()));
            counts.add(Math.min(2, expected.size()));
        }
        assertThat(counts).containsExactlyInAnyOrder(0, 1, 2);
        assertThat(kinds).hasSizeGreaterThanOrEqualTo(Clue.Kind.values().length - (size == 4 ? 1 : 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"killer.tsv", "clues.tsv", "more.tsv"})
    void everySharedPuzzleHasItsOneSolution(String file) {
        for (List<String> row : SharedData.rows("rules/" + file)) {
            assertThat(Solver.solve(PuzzleLine.parse(row.get(0))))
                    .as(row.get(3))
                    .isEqualTo(new Verdict.Unique(Grid.parse(row.get(1))));
        }
    }

    @Test
    void aSearchBeyondItsBudgetGivesUpRatherThanFindNoSolution() {
        Puzzle puzzle = PuzzleLine.parse(EMPTY_NINE + " thermo=A1A2A3");

        assertThatThrownBy(() -> GeneralSearch.run(puzzle, 1, 5, solution -> {}))
                .isInstanceOf(GaveUpException.class);
    }

    @Test
    void anInterruptedSearchEnds() {
        Puzzle puzzle = PuzzleLine.parse(EMPTY_NINE + " thermo=A1A2A3");

        assertThatThrownBy(() -> Solver.forEachSolution(
                        puzzle,
                        Long.MAX_VALUE,
                        solution -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cage=7:A1A5          | A5 is off a board of size 4
            cage=7:A1A2A1        | A1 is in it twice
            cage=8:A1A2          | from 3 to 7
            cage=A1A2            | a number, a colon and cells
            cage=:A1A2A3A4B1     | 1 to 4 cells
            white=A1A2,A1B2      | white [A1, B2], its cells do not share a side
            x=A1A2A3             | not a pair
            thermo=A1A3          | A1 and A3 do not touch
            arrow=A1             | needs two cells
            sum=5:B2C3           | in from the edge
            sum=5:A1B1B2         | bends at B1
            sandwich=2:A1A2A3    | whole row or column
            sandwich=4:A1A2A3A4  | no digits make that sum
            whisper=4:A1A2       | from 1 to 3
            even=                | no cells
            unmarked=greater     | white, black, x and v
            """)
    void aFaultyClueIsNamedWithItsFault(String field, String fault) {
        assertThatThrownBy(() -> PuzzleLine.parse(".".repeat(16) + " " + field))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(field, fault);
    }

    private static Puzzle withFewGivens(int size, Random random) {
        Variant variant = Variants.of(
                "mixed",
                chance -> chance.nextBoolean()
                        ? Layout.builder(size).boxes().build()
                        : Layout.builder(size).jigsaw(chance).build());
        Generated full = Generator.generate(variant, Level.EASY, random.nextLong());
        int[] givens = new int[size * size];
        // A 4x4 has few solutions anyway. On a 6x6, seven givens leave some hundreds.
        for (int cell : random.ints(0, givens.length)
                .distinct()
                .limit(size == 4 ? 0 : 7)
                .toArray()) {
            givens[cell] = full.solution().get(cell);
        }
        return new Puzzle(full.puzzle().geometry(), Grid.of(givens));
    }

    private static List<Grid> solutionsOf(Puzzle puzzle) {
        List<Grid> solutions = new ArrayList<>();
        Solver.forEachSolution(puzzle, Long.MAX_VALUE, solutions::add);
        return solutions;
    }
}
