package sudoku.engine.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.api.Layout;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

class SolverTest {
    // Jigsaws that, with both diagonals, outlast the backtracker's budget.
    private static final String HARD_TO_FILL =
            "112333333112444433112224453112244555166224557666666557868999577888899977888999777";
    private static final String HARD_TO_REFUTE =
            "111112222333122224533116244553316644553366644557766644855777799888777999888889999";

    @AfterEach
    void clearInterrupt() {
        Thread.interrupted();
    }

    @Test
    void findsTheOnlySolution() {
        Generated generated = Generator.generate(Variants.CLASSIC, Level.EXPERT, 1);

        assertThat(Solver.solve(generated.puzzle())).isEqualTo(new Verdict.Unique(generated.solution()));
    }

    @Test
    void takesAFullGridAsItsOwnSolution() {
        assertThat(Solver.solve(PuzzleLine.parse("1234341221434321")))
                .isEqualTo(new Verdict.Unique(Grid.parse("1234341221434321")));
    }

    @Test
    void namesACellWhereTwoSolutionsDiffer() {
        assertThat(reason("12343412.1.3.3.1")).isEqualTo("C1 is 2 in one solution and 4 in another");
    }

    @Test
    void namesGivensThatClash() {
        assertThat(reason("1..1............")).isEqualTo("the digit 1 is in both A1 and A4, in row A");
    }

    @Test
    void saysWhenNothingClashesAndYetNothingFits() {
        assertThat(reason("12....3.........")).isEqualTo("no givens clash, yet there is no way to fill the board");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 1000})
    void countsThe288SmallGridsWhereverTheBudgetRunsOut(int budget) {
        List<Grid> grids = new ArrayList<>();

        Solver.forEachSolution(PuzzleLine.parse(".".repeat(16)), Long.MAX_VALUE, budget, grids::add);

        assertThat(grids).hasSize(288).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 50})
    void stopsAtTheLimit(int limit) {
        Puzzle puzzle = emptyWithDiagonals(HARD_TO_FILL);
        List<Grid> grids = new ArrayList<>();

        assertThat(Solver.forEachSolution(puzzle, limit, grids::add)).isEqualTo(limit);
        assertThat(grids).hasSize(limit).doesNotHaveDuplicates().allMatch(puzzle::isSolvedBy);
    }

    @Test
    void refutesALayoutThatTrapsTheBacktracker() {
        Puzzle empty = emptyWithDiagonals(HARD_TO_REFUTE);
        Search search = new Search(empty.geometry());
        search.start(empty.givens().toArray());

        assertThat(search.next(40_000)).isEqualTo(Search.Outcome.OUT_OF_BUDGET);
        assertThat(Solver.solve(empty)).isEqualTo(new Verdict.None(Optional.empty()));
        assertThat(Solver.solve(
                        new Puzzle(empty.geometry(), empty.givens().with(3, 1).with(50, 2))))
                .isEqualTo(new Verdict.None(Optional.empty()));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 40_000})
    void anEndlessEnumerationCanBeCancelled(int budget) {
        Puzzle empty = PuzzleLine.parse(".".repeat(81));

        assertThatThrownBy(() -> Solver.forEachSolution(
                        empty,
                        Long.MAX_VALUE,
                        budget,
                        grid -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void aFruitlessSearchCanBeCancelled() {
        Puzzle empty = emptyWithDiagonals(HARD_TO_REFUTE);
        Search search = new Search(empty.geometry());
        search.start(empty.givens().toArray());
        SatSearch sat = new SatSearch(empty);

        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> search.next(Integer.MAX_VALUE)).isInstanceOf(CancellationException.class);
        assertThatThrownBy(sat::next).isInstanceOf(CancellationException.class);
    }

    private static String reason(String line) {
        Puzzle puzzle = PuzzleLine.parse(line);
        return Solver.solve(puzzle).describe(puzzle.geometry()).inEnglish();
    }

    private static Puzzle emptyWithDiagonals(String regions) {
        return new Puzzle(
                Geometry.of(Variants.withDiagonals(Layout.builder(9).regions(regions), 9)
                        .build()),
                Grid.empty(81));
    }
}
