package sudoku.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.api.Layout;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Variants;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

class LadderTest {
    @Test
    void noUseOfAnyTechniqueIsWrongEvenWhereAnEasierOneApplies() {
        for (Generated generated : Paths.PUZZLES) {
            int[] steps = {0};
            Paths.replay(generated, (board, step) -> {
                assertSound(step, generated.solution());
                if (steps[0]++ % (4 * SharedRatingsTest.STRIDE) == SharedRatingsTest.STRIDE) {
                    for (Technique technique : Technique.values()) {
                        Ladder.everyStep(board, technique).forEach(other -> assertSound(other, generated.solution()));
                    }
                }
            });
        }
    }

    @Test
    void theGradeIsThatOfTheHardestExplainedStep() {
        Set<Technique> seen = EnumSet.noneOf(Technique.class);
        for (Generated generated : Paths.PUZZLES) {
            Set<Technique> used = EnumSet.noneOf(Technique.class);

            assertThat(Paths.walkGraded(generated.puzzle(), (board, step) -> used.add(step.technique())))
                    .isTrue();

            Technique hardest = Collections.max(used);
            assertThat(Grader.grade(generated.puzzle())).isEqualTo(new Grade(hardest.level(), Optional.of(hardest)));
            seen.addAll(used);
        }
        assertThat(seen)
                .containsExactlyElementsOf(Stream.of(Technique.values())
                        .filter(Technique::isGraded)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "..9..1....87.....3.....................1.2.......7.............5.6.....8.....4.59,"
                + "111123334511223344511223444551233344552226674555666677886669777888899997888999977",
        ".....3.57...5..9......8.............2.....1..6.3......3.........4..5......82.....,"
                + "112222233112244333115244633115244633155444666755586696755886899777888899777789999"
    })
    void theGradeAgreesWithTheHintsWhereOneStepSpoilsAnother(String givens, String regions) {
        Layout layout =
                Variants.withDiagonals(Layout.builder(9).regions(regions), 9).build();
        Puzzle puzzle = new Puzzle(Geometry.of(layout), Grid.parse(givens));
        Set<Technique> used = EnumSet.noneOf(Technique.class);

        Paths.walkGraded(puzzle, (board, step) -> used.add(step.technique()));

        assertThat(Grader.grade(puzzle).hardest()).contains(Collections.max(used));
    }

    @Test
    void takesTheEasiestStepThatBruteForceFinds() {
        for (Generated generated : Paths.PUZZLES) {
            Paths.replay(generated, (board, step) -> {
                for (Technique technique : EnumSet.range(Technique.INTERSECTION, Technique.JELLYFISH)) {
                    boolean partOfTurbot = technique == Technique.SKYSCRAPER || technique == Technique.KITE;
                    if (technique.compareTo(step.technique()) <= 0
                            && !partOfTurbot
                            && !technique.needsClues()
                            && technique.isGraded()) {
                        assertThat(eliminations(board, technique))
                                .as("%s in %s", technique, board.digits())
                                .isEqualTo(PlainTechniques.eliminations(board, technique))
                                .matches(struck -> struck.isEmpty() == (technique != step.technique()));
                    }
                }
            });
        }
    }

    @Test
    void offersTheShortestChainThatItCanFind() {
        for (Generated generated : Paths.PUZZLES) {
            Paths.replay(generated, (board, step) -> {
                if (step.technique().level() == Level.EXPERT
                        && !step.technique().needsClues()
                        && step.technique() != Technique.GROUPED_CHAIN) {
                    assertThat(Ladder.everyStep(board, step.technique()))
                            .allMatch(other -> length(other) >= length(step));
                }
            });
        }
    }

    @Test
    void noChainIsOfferedWhileCommonPeersApply() {
        for (Generated generated : Paths.PUZZLES) {
            Paths.replay(generated, (board, step) -> {
                if (!step.diagram().links().isEmpty()) {
                    assertThat(Ladder.everyStep(board, Technique.COMMON_PEERS)).isEmpty();
                }
            });
        }
    }

    @Test
    void aFullGridIsEasyAndNeedsNothing() {
        assertThat(Grader.grade(PuzzleLine.parse("1234341221434321")))
                .isEqualTo(new Grade(Level.EASY, Optional.empty()));
    }

    static void assertSound(Step step, Grid solution) {
        boolean sound = step.placements().stream().allMatch(placed -> solution.get(placed.cell()) == placed.digit())
                && step.eliminations().stream().noneMatch(struck -> solution.get(struck.cell()) == struck.digit());
        assertThat(sound && step.placements().size() + step.eliminations().size() > 0)
                .as(() -> step.reason().inEnglish() + " in " + solution)
                .isTrue();
    }

    private static int length(Step step) {
        Diagram diagram = step.diagram();
        return step.technique() == Technique.FORCING_CHAIN
                ? diagram.focus().size()
                : diagram.links().size();
    }

    private static Set<Candidate> eliminations(Board board, Technique technique) {
        return Ladder.everyStep(board, technique).stream()
                .map(Step::eliminations)
                .flatMap(List::stream)
                .collect(Collectors.toSet());
    }
}
