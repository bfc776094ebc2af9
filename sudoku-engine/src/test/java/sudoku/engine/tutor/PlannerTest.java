package sudoku.engine.tutor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.api.Variant;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Position;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.logic.Grader;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.clues.LinkedClues;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Cards;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.RandomClues;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;
import sudoku.engine.text.Message;

class PlannerTest {
    private static final List<Locale> LANGUAGES =
            Stream.of("en", "es", "pt").map(Locale::forLanguageTag).toList();

    private record Case(String name, Puzzle puzzle, Grid solution, List<Walkthrough.Stage> stages) {
        static Case of(String name, Puzzle puzzle, Grid solution) {
            return new Case(
                    name, puzzle, solution, Walkthrough.of(puzzle, solution).stages());
        }

        @Override
        public String toString() {
            return name;
        }
    }

    private static final List<Case> CASES = Stream.concat(
                    generated(), IntStream.range(0, 40).boxed().flatMap(PlannerTest::mixed))
            .toList();

    static List<Case> cases() {
        return CASES;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void everyStepFollowsFromTheGivensAndTheStepsShownBeforeIt(Case path) {
        Board shown = Board.of(path.puzzle());
        for (Walkthrough.Stage stage : path.stages()) {
            assertThat(stage.startsFrom(shown)).isTrue();
            stage.step().ifPresent(step -> {
                assertThat(step.placements()).allMatch(placed -> path.solution().get(placed.cell()) == placed.digit());
                assertThat(step.eliminations())
                        .allMatch(shown::has)
                        .noneMatch(struck -> path.solution().get(struck.cell()) == struck.digit());
                assertThat(follows(step, copyOf(shown)))
                        .as(() -> step.reason().inEnglish())
                        .isTrue();
                shown.apply(step);
            });
            if (stage.hint() instanceof Hint.Reveal reveal) {
                shown.place(reveal.cell().cell(), reveal.cell().digit());
            }
        }
        assertThat(shown.digits()).isEqualTo(path.solution());
    }

    @ParameterizedTest
    @MethodSource("cases")
    void noStepIsHarderThanThePuzzleAndNothingIsRevealedThatTheLadderFinds(Case path) {
        Level level = Grader.grade(path.puzzle()).level();

        assertThat(steps(path)).allMatch(step -> step.technique().level().compareTo(level) <= 0);
        assertThat(level == Level.EXTREME
                        || path.stages().stream().noneMatch(stage -> stage.hint() instanceof Hint.Reveal))
                .isTrue();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachPlanCountsUpToADigitInTheCellThatItNames(Case path) {
        for (int i = 0; i < path.stages().size(); i++) {
            Walkthrough.Stage stage = path.stages().get(i);
            Walkthrough.Heading heading = stage.heading().orElse(null);
            if (heading == null) {
                assertThat(stage.step().stream())
                        .noneMatch(step -> step.placements().isEmpty());
            } else {
                Step last = path.stages()
                        .get(i + heading.steps() - heading.step())
                        .step()
                        .orElseThrow();
                assertThat(last.placements()).map(Candidate::cell).contains(heading.cell());
                assertThat(stage.step().orElseThrow().placements().isEmpty()).isEqualTo(!heading.isLast());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void everyCardIsShortAndInWholeSentencesWithNoNegativeNumber(Case path) {
        for (Step step : steps(path)) {
            List<Message> cards = step.chain().isEmpty()
                    ? List.of(step.reason())
                    : step.chain().stream().map(Step.Inference::sentence).toList();
            for (Locale language : LANGUAGES) {
                assertThat(cards)
                        .map(card -> card.in(language))
                        .allSatisfy(card -> assertThat(card)
                                .matches("[\\p{Lu}\\d][^{}\\[\\]]+\\.")
                                .doesNotContainPattern("\\. \\p{Ll}|  | [,.]| [-−]\\d")
                                .doesNotContainPattern(" y I\\d|[Cc]o[nm] de \\d")
                                .hasSizeLessThan(Cards.MOST_CHARACTERS * 11 / 10));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void aChainSaysWhatACellIsBeforeItArguesFromThat(Case path) {
        for (Step step : steps(path)) {
            String reason = step.reason().inEnglish();
            Pattern.compile("The (\\d) in (\\w\\d) rules out")
                    .matcher(reason)
                    .results()
                    .forEach(use -> assertThat(reason.substring(0, use.start()))
                            .containsPattern("%2$s (is|must be) %1$s|(its|only|;|; and) %1$s in [^;.]*%2$s"
                                    .formatted(use.group(1), use.group(2))));
        }
    }

    @Test
    void mostOfTheLaddersStrikesLeadNowhereAndAreLeftOut() {
        for (Variant variant : List.of(Variants.CLASSIC, Variants.KILLER)) {
            long planned = 0;
            long climbed = 0;
            for (int seed = 0; seed < 4; seed++) {
                Generated made = Generator.generate(variant, Level.EXPERT, seed);
                planned += bareSteps(Walkthrough.of(made.puzzle(), made.solution()));
                climbed += bareSteps(Walkthrough.of(
                        Board.of(made.puzzle()),
                        made.solution(),
                        board -> Ladder.nextStep(board).stream().toList()));
            }
            assertThat(planned).isPositive().isLessThan(climbed * 2 / 3);
        }
    }

    @Test
    void aHintKeepsToItsPlanUntilThePlayerDoesSomethingElse() {
        Generated made = Generator.generate(Variants.KILLER, Level.HARD, 1);
        Position position = Position.start(made.puzzle());
        Walkthrough.Stage stage = advise(made, position, null);
        while (stage.heading().filter(heading -> heading.steps() > 2).isEmpty()) {
            position = applied(made, stage, position);
            stage = advise(made, position, stage);
        }
        Position followed = applied(made, stage, position);
        int other = followed.digits().cellsWith(0).last();

        assertThat(advise(made, position, stage)).isSameAs(stage);
        assertThat(advise(made, followed, stage)).isSameAs(stage.plan().get(1));
        assertThat(advise(made, followed.withDigit(other, made.solution().get(other)), stage))
                .isNotIn(stage.plan());
    }

    private static Walkthrough.Stage advise(Generated made, Position position, Walkthrough.@Nullable Stage last) {
        return Tutor.advise(made.puzzle(), made.solution(), position, Tutor.Notes.COMPLETE, Planner.USUAL, last);
    }

    private static Position applied(Generated made, Walkthrough.Stage stage, Position position) {
        Step step = stage.step().orElseThrow();
        return Edits.applyHint(step.placements(), step.eliminations(), true).applyTo(made.puzzle(), position);
    }

    /** Checks a step without the planner: the finders must reach its effects from a board that knows nothing else. */
    private static boolean follows(Step step, Board board) {
        Set<Candidate> placed = new HashSet<>();
        Predicate<Board> reached = now -> step.eliminations().stream().noneMatch(now::has)
                && step.placements().stream()
                        .allMatch(
                                one -> placed.contains(one) || now.candidatesAt(one.cell()) == Digits.of(one.digit()));
        boolean readsClues = step.technique().needsClues() && step.technique() != Technique.CLUE_CHAIN;
        boolean moved = true;
        // A step about clues may join several arguments, all of them about the cells that it shades.
        for (int round = 0; moved && !reached.test(board) && (round == 0 || readsClues); round++) {
            List<Step> uses = new ArrayList<>();
            Stream.of(Technique.values())
                    .filter(technique -> readsClues
                            ? technique.needsClues() && technique.compareTo(step.technique()) <= 0
                            : technique == step.technique())
                    .forEach(technique -> uses.addAll(Ladder.everyStep(board, technique)));
            if (readsClues && step.technique().compareTo(Technique.RIVAL_CLUES) >= 0) {
                new LinkedClues().search(board, finding -> !uses.add(finding.toStep(Technique.RIVAL_CLUES)));
            }
            uses.removeIf(use -> readsClues
                    && !step.diagram().shaded().containsAll(use.diagram().focus()));
            uses.forEach(use -> placed.addAll(use.placements()));
            uses.forEach(use -> board.apply(List.of(), use.eliminations()));
            moved = uses.stream().anyMatch(use -> !use.eliminations().isEmpty());
        }
        return reached.test(board);
    }

    private static Board copyOf(Board board) {
        return Board.of(board.geometry(), board.digits(), cell -> ~board.candidatesAt(cell));
    }

    private static List<Step> steps(Case path) {
        return path.stages().stream().flatMap(stage -> stage.step().stream()).toList();
    }

    private static long bareSteps(Walkthrough walkthrough) {
        return walkthrough.stages().stream()
                .flatMap(stage -> stage.step().stream())
                .filter(step -> step.placements().isEmpty())
                .count();
    }

    private static Stream<Case> generated() {
        return Stream.of(
                        Variants.CLASSIC,
                        Variants.NONOMINO,
                        Variants.ANTI_KNIGHT,
                        Variants.KILLER,
                        Variants.THERMO,
                        Variants.ARROW,
                        Variants.KROPKI)
                .flatMap(variant -> Level.generated().stream().map(level -> {
                    Generated made = Generator.generate(variant, level, 2);
                    return Case.of(variant.id() + " " + level.id(), made.puzzle(), made.solution());
                }));
    }

    /** Returns a 6x6 with clues of any kinds and no given to spare, unless one of the clues came out false. */
    private static Stream<Case> mixed(int seed) {
        Random random = new Random(seed);
        Generated plain = Generator.generate(Variants.SIX, Level.EASY, seed);
        Geometry geometry =
                Geometry.of(RandomClues.addedTo(plain.puzzle().geometry().layout(), plain.solution(), random));
        if (!Clash.cells(geometry, plain.solution()).isEmpty()) {
            return Stream.empty();
        }
        Grid givens = plain.puzzle().givens();
        for (int cell = 0; cell < geometry.cellCount(); cell++) {
            Grid fewer = givens.with(cell, 0);
            givens = Solver.solve(new Puzzle(geometry, fewer)) instanceof Verdict.Unique ? fewer : givens;
        }
        return Stream.of(Case.of("mixed " + seed, new Puzzle(geometry, givens), plain.solution()));
    }
}
