package sudoku.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Diagram.Link;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;

class ExplanationTest {
    private static final String SENTENCES = "\\p{Lu}[^{}\\[\\]]+\\.";

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "pt"})
    void everyStepIsToldInWholeSentencesThatNameItsEffects(String language) {
        Locale locale = Locale.forLanguageTag(language);
        everyStep((board, step) -> {
            String reason = step.reason().in(locale);
            assertThat(reason).matches(SENTENCES).doesNotContainPattern("\\. \\p{Ll}|  | [,.]");
            assertThat(step.where().in(locale))
                    .matches(SENTENCES)
                    .doesNotContain(step.technique().title().in(locale));
            step.eliminations()
                    .forEach(struck ->
                            assertThat(reason).contains(board.geometry().nameOf(struck.cell())));
            // Of a cell that loses most of its candidates, the reason names those that are left.
            Stream.concat(
                            step.placements().stream(),
                            step.eliminations().stream()
                                    .filter(struck -> !step.diagram().narrowed().contains(struck.cell())))
                    .forEach(effect -> assertThat(reason)
                            .contains(board.geometry().nameOf(effect.cell()))
                            .containsPattern(" " + effect.digit() + "\\b"));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "pt"})
    void everyTechniqueHasItsOwnTitleAndLesson(String language) {
        Locale locale = Locale.forLanguageTag(language);

        assertThat(Stream.of(Technique.values())
                        .map(technique -> technique.title().in(locale)))
                .doesNotHaveDuplicates();
        assertThat(Stream.of(Technique.values())
                        .map(technique -> technique.lesson().in(locale)))
                .doesNotHaveDuplicates()
                .allMatch(lesson -> lesson.matches(SENTENCES));
    }

    @Test
    void aHiddenSingleShowsTheDigitsThatRuleTheOtherCellsOut() {
        Step step =
                Ladder.nextStep(Board.of(PuzzleLine.parse("......1..1......"))).orElseThrow();

        assertThat(step.where().inEnglish()).isEqualTo("Look at the box at A1.");
        assertThat(step.reason().inEnglish())
                .isEqualTo("In the box at A1, the only place left for 1 is A1."
                        + " It cannot go in A2, B1 or B2, because of the 1s in B3 and C2.");
        assertThat(step.diagram().shaded()).isEqualTo(CellSet.of(0, 1, 4, 5));
        assertThat(step.diagram().pattern())
                .containsExactly(new Candidate(0, 1), new Candidate(6, 1), new Candidate(9, 1));
    }

    @Test
    void diagramsMarkOnlyWhatIsOnTheBoard() {
        everyStep((board, step) -> {
            Diagram diagram = step.diagram();
            assertThat(diagram.focus().isEmpty()).isFalse();
            assertThat(diagram.pattern().isEmpty() && !step.technique().needsClues())
                    .isFalse();
            assertThat(diagram.pattern())
                    .doesNotHaveDuplicates()
                    .noneMatch(step.eliminations()::contains)
                    .allMatch(mark -> board.digitAt(mark.cell()) == mark.digit() || isCandidate(board, mark));
            assertThat(step.eliminations()).allMatch(struck -> isCandidate(board, struck));
            assertThat(diagram.links())
                    .allMatch(link -> isCandidate(board, link.from()) && isCandidate(board, link.to()));
        });
    }

    @Test
    void everyLinkOfAChainHoldsAndItsEndsRuleOutWhatItStrikes() {
        List<Technique> chains = List.of(
                Technique.SKYSCRAPER,
                Technique.KITE,
                Technique.TURBOT_FISH,
                Technique.W_WING,
                Technique.ALTERNATING_CHAIN);
        everyStep((board, step) -> {
            if (chains.contains(step.technique())) {
                List<Link> links = step.diagram().links();
                Geometry geometry = board.geometry();
                for (int i = 0; i < links.size(); i++) {
                    Link link = links.get(i);
                    assertThat(link.strong()).isEqualTo(i % 2 == 0);
                    assertThat(link.strong() ? areTheOnlyTwo(board, link) : areRivals(geometry, link.from(), link.to()))
                            .isTrue();
                }
                assertThat(step.eliminations())
                        .allMatch(struck ->
                                areRivals(geometry, struck, links.get(0).from())
                                        && areRivals(
                                                geometry,
                                                struck,
                                                links.get(links.size() - 1).to()));
            }
        });
    }

    @Test
    void aChainLightsUpALinkAtATimeAndShowsItsEffectOnlyAtTheEnd() {
        everyStep((board, step) -> {
            if (step.technique().id().matches(".*chain|empty-rectangle")) {
                assertThat(step.chain()).isNotEmpty();
            }
            List<Step> told = IntStream.rangeClosed(1, step.chain().size())
                    .mapToObj(step::toldUpTo)
                    .toList();
            assertThat(told).map(part -> part.diagram().links().size()).isSorted();
            assertThat(told).allMatch(part -> part.eliminations().isEmpty() != part.equals(step));
            if (step.technique() == Technique.ALTERNATING_CHAIN) {
                Diagram first = told.get(0).diagram();
                assertThat(first.pattern()).map(first::showsFalse).containsExactly(true, false);
            }
        });
    }

    @Test
    void aForcingChainLeavesOutNoLink() {
        everyStep((board, step) -> {
            if (step.technique() == Technique.FORCING_CHAIN) {
                Board trial = Board.of(board.geometry(), board.digits(), cell -> ~board.candidatesAt(cell));
                trial.place(
                        step.eliminations().get(0).cell(),
                        step.eliminations().get(0).digit());
                for (Candidate forced : step.diagram().links().stream()
                        .filter(Link::strong)
                        .map(Link::to)
                        .distinct()
                        .toList()) {
                    assertThat(Stream.of(Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE)
                                    .flatMap(single -> Ladder.everyStep(trial, single).stream())
                                    .flatMap(single -> single.placements().stream()))
                            .contains(forced);
                    trial.place(forced.cell(), forced.digit());
                }
                assertThat(step.diagram().links().stream()
                                .filter(link -> !link.strong())
                                .map(Link::to))
                        .isNotEmpty()
                        .noneMatch(lost -> isCandidate(trial, lost) || trial.digitAt(lost.cell()) == lost.digit());
            }
        });
    }

    private static void everyStep(BiConsumer<Board, Step> check) {
        Paths.PUZZLES.forEach(generated -> Paths.replay(generated, check));
    }

    private static boolean isCandidate(Board board, Candidate candidate) {
        return Digits.contains(board.candidatesAt(candidate.cell()), candidate.digit());
    }

    private static boolean areRivals(Geometry geometry, Candidate one, Candidate other) {
        return one.digit() == other.digit()
                ? geometry.peersOf(one.cell()).contains(other.cell())
                : one.cell() == other.cell();
    }

    private static boolean areTheOnlyTwo(Board board, Link link) {
        Candidate from = link.from();
        Candidate to = link.to();
        if (from.cell() == to.cell()) {
            return Digits.count(board.candidatesAt(from.cell())) == 2 && from.digit() != to.digit();
        }
        return from.digit() == to.digit()
                && board.geometry().houses().stream()
                        .anyMatch(house -> house.cells()
                                .and(board.placesOf(from.digit()))
                                .equals(CellSet.of(from.cell(), to.cell())));
    }
}
