package sudoku.engine.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.engine.game.Position;
import sudoku.engine.logic.Grade;
import sudoku.engine.logic.Grader;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.PlainSolver;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;
import sudoku.engine.tutor.Hint;
import sudoku.engine.tutor.Planner;
import sudoku.engine.tutor.Walkthrough;

class GeneratorTest {
    private static final Layout IMPOSSIBLE =
            Layout.builder(4).boxes().differAtOffset(1, 1).differAtOffset(1, -1).build();

    @ParameterizedTest
    @EnumSource(
            names = {"BEGINNER", "EXTREME", "UNCHECKED"},
            mode = EnumSource.Mode.EXCLUDE)
    void everyKindOfVariantGetsPuzzlesWithOneSolutionAndTheirTrueLevel(Level level) {
        for (Variant variant : Variants.withEveryLevel()) {
            for (long seed = 0; seed < 6; seed++) {
                Generated generated = Generator.generate(variant, level, seed);

                assertThat(generated.level()).isEqualTo(level);
                assertHonest(generated);
            }
        }
    }

    @Test
    void aPlainSolverAgreesThatTheSolutionIsUnique() {
        for (Variant variant : List.of(Variants.CLASSIC, Variants.SIX, Variants.JIGSAW_7)) {
            Generated generated = Generator.generate(variant, Level.HARD, 7);
            Puzzle puzzle = generated.puzzle();

            assertThat(PlainSolver.solutions(puzzle.geometry().layout(), puzzle.givens(), 2))
                    .containsExactly(generated.solution());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPuzzleThatNeedsATechniqueHasItAsItsHardestOrElseAmongItsHints(Technique technique) {
        Generated generated = Generator.needing(
                technique.needsClues() || !technique.isGraded() ? Variants.suiting(technique) : Variants.NONOMINO,
                technique,
                5);

        if (technique.isGraded()) {
            assertThat(Grader.grade(generated.puzzle()))
                    .isEqualTo(new Grade(technique.level(), Optional.of(technique)));
        } else {
            assertThat(Walkthrough.from(
                                    generated.puzzle(),
                                    generated.solution(),
                                    Position.start(generated.puzzle()),
                                    new Planner(Optional.of(technique)))
                            .stages())
                    .anyMatch(stage -> stage.hint() instanceof Hint.Next next
                            && next.step().technique() == technique);
        }
        assertHonest(generated);
    }

    @Test
    void aBeginnersPuzzleIsMostlyGivenAndRatedEasyOnEveryVariant() {
        for (Variant variant : Stream.of(
                        List.of(Variants.FOUR), Variants.withEveryLevel(), Variants.withClues(), Variants.large())
                .flatMap(List::stream)
                .toList()) {
            Generated generated = Generator.generate(variant, Level.BEGINNER, 1);
            Grid givens = generated.puzzle().givens();

            assertThat((double) givens.filledCells().size() / givens.cellCount())
                    .isBetween(0.6, 0.7);
            assertThat(Grader.grade(generated.puzzle()))
                    .isEqualTo(new Grade(Level.EASY, Optional.of(Technique.HIDDEN_SINGLE)));
            assertThat(generated.level()).isEqualTo(Level.BEGINNER);
        }
    }

    @Test
    void aSeedRepeatsAndAnotherDiffers() {
        Generated generated = Generator.generate(Variants.JIGSAW_X, Level.MEDIUM, 5);

        assertThat(Generator.generate(Variants.JIGSAW_X, Level.MEDIUM, 5)).isEqualTo(generated);
        assertThat(Generator.generate(Variants.JIGSAW_X, Level.MEDIUM, 6)
                        .puzzle()
                        .geometry())
                .isNotEqualTo(generated.puzzle().geometry());
    }

    @Test
    void levelsOfOneSeedDoNotShareASolution() {
        assertThat(Level.generated().stream()
                        .map(level ->
                                Generator.generate(Variants.CLASSIC, level, 1).solution()))
                .doesNotHaveDuplicates();
    }

    @Test
    void neighbouringBatchesShareNoSeed() {
        assertThat(LongStream.range(0, 10_000)
                        .map(i -> Generator.seedFor(i / 100, i % 100))
                        .distinct()
                        .count())
                .isEqualTo(10_000);
    }

    @Test
    void keepsLookingUntilTheCallerAccepts() {
        Generated generated = Generator.generate(
                Variants.SIX,
                PuzzleOrder.at(Level.EASY),
                1,
                puzzle -> puzzle.givens().get(0) == 6);

        assertThat(generated.puzzle().givens().get(0)).isEqualTo(6);
    }

    @ParameterizedTest
    @EnumSource(
            names = {"BEGINNER", "EASY", "UNCHECKED"},
            mode = EnumSource.Mode.EXCLUDE)
    void refusesALevelThatTheSmallestBoardCannotReach(Level level) {
        assertThatExceptionOfType(CannotGenerateException.class)
                .isThrownBy(() -> Generator.generate(Variants.FOUR, level, 1))
                .withMessageContaining(level.title().inEnglish())
                .matches(refusal -> !refusal.rulesUnsolvable());
    }

    @Test
    void refusesLeftoversOnBoxes() {
        assertThatExceptionOfType(CannotGenerateException.class)
                .isThrownBy(() -> Generator.needing(Variants.CLASSIC, Technique.LAW_OF_LEFTOVERS, 1))
                .withMessageContainingAll("Classic", "Law of leftovers");
    }

    @Test
    void saysWhenTheRulesHaveNoSolution() {
        assertThatExceptionOfType(CannotGenerateException.class)
                .isThrownBy(() -> Generator.generate(Variants.of("impossible", random -> IMPOSSIBLE), Level.EASY, 1))
                .matches(CannotGenerateException::rulesUnsolvable);
    }

    @Test
    void drawsAgainWhenALayoutHasNoFilling() {
        Variant seldomFillable =
                Variants.of("seldom", random -> random.nextInt(50) == 0 ? Variants.FOUR.layout(random) : IMPOSSIBLE);

        assertHonest(Generator.generate(seldomFillable, Level.EASY, 1));
    }

    @Test
    void fillsAFixedLayoutThatResistsTheBacktracker() {
        Variant stubborn =
                withDiagonals("111222233114222233114444233114544333664577777866557779866655799886655599888889999");

        assertHonest(Generator.generate(stubborn, Level.HARD, 1));
    }

    @Test
    void refusesAFixedLayoutThatTheBacktrackerCannotRefute() {
        Variant hopeless =
                withDiagonals("111222333141123333144423253166422255166447555666477855669477885999777888999997888");

        assertThatExceptionOfType(CannotGenerateException.class)
                .isThrownBy(() -> Generator.generate(hopeless, Level.EASY, 1))
                .matches(CannotGenerateException::rulesUnsolvable);
    }

    @Test
    void canBeCancelled() {
        assertThatThrownBy(() -> Generator.generate(Variants.CLASSIC, PuzzleOrder.at(Level.EASY), 1, puzzle -> {
                    Thread.currentThread().interrupt();
                    return false;
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    private static Variant withDiagonals(String regions) {
        Layout layout =
                Variants.withDiagonals(Layout.builder(9).regions(regions), 9).build();
        return Variants.of("fixed", random -> layout);
    }

    static void assertHonest(Generated generated) {
        Puzzle puzzle = generated.puzzle();
        assertThat(puzzle.isSolvedBy(generated.solution())).isTrue();
        assertThat(Solver.solve(puzzle)).isEqualTo(new Verdict.Unique(generated.solution()));
        assertThat(Grader.grade(puzzle).level()).isEqualTo(generated.level());
        if (generated.level() == Level.EASY && !puzzle.geometry().hasClues()) {
            assertThat((double) puzzle.givens().filledCells().size()
                            / puzzle.geometry().cellCount())
                    .isBetween(0.4, 0.6);
        }
    }
}
