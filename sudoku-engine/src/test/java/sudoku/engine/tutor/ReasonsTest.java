package sudoku.engine.tutor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Symbols;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.clues.LinkedClues;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

class ReasonsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        65 | cage=14:A1A2A3 | A3=3 | So A3 is 14 − 6 − 5 = 3.
        1 | black=A1A2 | A2=2 | A1 and A2 have a black dot, so one is double the other. A1 is 1. So A2 must be 2.
        9.4 | arrow=A1A2A3 | A2=5 | So A2 is 9 − 4 = 5.
            .........1......9 | sandwich=33:B1B2B3B4B5B6B7B8B9 | B9=2 | and only 3+4+5+6+7+8 fills that gap. So B9 must be 2.
        """)
    void aClueThatLeavesOneDigitPlacesItInOneStep(String givens, String clues, String effects, String ending) {
        Puzzle puzzle = puzzle(givens, clues);

        assertThat(Planner.USUAL.plan(Board.of(puzzle))).singleElement().satisfies(step -> {
            assertThat(step.effects(puzzle.geometry())).isEqualTo(effects);
            assertThat(step.reason().inEnglish()).endsWith(ending);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        . | black=A1A2 | 5, 7 and 9 are never on a black dot. That rules out 5, 7 and 9 in A1 and A2.
        . | arrow=A1A2A3 | make at least 3, and the ring holds 9 at most. That rules out 1 and 2 in A1; and 9 in A2 and A3.
        . | sandwich=33:A1A2A3A4A5A6A7A8A9 | The digits 2 to 8 add up to 35, so 33 leaves only 2 outside.
        ......9 | sandwich=16:A1A2A3A4A5A6A7A8A9 | which leaves A2, A3 and A7 for the 1 and the 9. That rules out 1 in A1, A4, A5, A6, A8 and A9.
            ..6 | regionsum=A3A4A5 | That sum is 6, as A3 shows.
            . | sum=6:A4B3C2D1 | Their lowest candidates already make 5, which leaves only 1 to spare.
        2 | whisper=5:A1B2C3D4 | Low digits (1 to 4) and high ones (6 to 9) take turns, and A1 is low.
        . | difference=6:A1A2 | A white dot of 6 has no partner for 4, 5 and 6.
        . | greater=A1A2,A2A3 | The signs say that A3 < A2 < A1.
        . | skyscraper=2:A1A2A3A4A5A6A7A8A9 | 8 in A2 would be a third.
        """)
    void aKindGivesTheReasonThatAPersonWould(String givens, String clues, String words) {
        assertThat(Ladder.stepsOn(Board.of(puzzle(givens, clues))))
                .map(step -> step.reason().inEnglish())
                .anyMatch(reason -> reason.contains(words));
    }

    @Test
    void digitsThatNothingAddsUpAreNotWrittenAsASum() {
        Board board = Board.of(puzzle(".", "black=A1A2"));
        board.apply(List.of(), board.candidatesIn(CellSet.of(0, 1), ~(Digits.of(1) | Digits.of(2) | Digits.of(4))));
        assertThat(Ladder.everyStep(board, Technique.CLUE_POINTING)
                        .get(0)
                        .reason()
                        .inEnglish())
                .contains("can only hold the digits 1 and 2, or 2 and 4.");
    }

    @Test
    void aNakedSingleNamesEachClueOnce() {
        Board board = Board.of(puzzle("............5.........6", "thermo=A3B4C5D6"));
        board.apply(List.of(), board.candidatesIn(CellSet.of(2), ~Digits.of(1)));
        assertThat(Ladder.everyStep(board, Technique.NAKED_SINGLE)
                        .get(0)
                        .reason()
                        .inEnglish())
                .contains("The digits 5 and 6 are already in the thermometer from A3 to D6.");
    }

    @Test
    void spanishSaysItsOtherAndBeforeRowI() {
        assertThat(Ladder.stepsOn(Board.of(puzzle(".", "black=H7I7")))
                        .get(0)
                        .where()
                        .in(Locale.forLanguageTag("es")))
                .endsWith("entre H7 e I7.");
    }

    @Test
    void twoDotsOnOneCellNeedNoChain() {
        Puzzle puzzle = puzzle(".", "black=A1A2,A2A3");
        List<Step> steps = new ArrayList<>();
        new LinkedClues().search(Board.of(puzzle), finding -> steps.add(finding.toStep(Technique.RIVAL_CLUES)));

        assertThat(steps.get(0).effects(puzzle.geometry())).isEqualTo("A2-1 A2-3 A2-6 A2-8");
    }

    @Test
    void aBeginnersKillerIsMostlySums() {
        Generated made = Generator.generate(Variants.KILLER, Level.BEGINNER, 1);
        List<Step> steps = Walkthrough.of(made.puzzle(), made.solution()).stages().stream()
                .flatMap(stage -> stage.step().stream())
                .toList();

        assertThat(steps)
                .filteredOn(step -> step.technique() == Technique.SUM_COMBINATIONS)
                .hasSizeGreaterThan(steps.size() / 2);
    }

    @Test
    void aClashThroughACageNamesTheCage() {
        Geometry geometry = puzzle(".", "cage=15:C3C4D4").geometry();
        Grid twice = puzzle(".", "cage=15:C3C4D4").givens().with(20, 4).with(30, 4);

        assertThat(Clash.first(geometry, twice).orElseThrow().describe(geometry).inEnglish())
                .isEqualTo("the digit 4 is in both C3 and D4, in the cage of 15 at C3");
    }

    @Test
    void whatOnlyThePlayersNotesRuleOutIsNotPutDownToEarlierSteps() {
        Board board = Board.of(puzzle("1234567", "even=I9"));
        board.trustNotes(cell -> cell == 7 ? Digits.of(9) : 0);

        assertThat(Planner.USUAL.plan(board).get(0).reason().inEnglish()).endsWith("Your notes rule out 9 in A8.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "pt"})
    void withPicturesNoTextSpeaksOfDigits(String language) {
        Generated made = Generator.generate(Variants.SIX, Level.MEDIUM, 1);

        assertThat(Walkthrough.of(made.puzzle(), made.solution()).stages().stream()
                        .flatMap(stage -> stage.step().stream()))
                .map(step -> Symbols.PICTURES.wording(step.reason()).in(Locale.forLanguageTag(language)))
                .noneMatch(reason -> reason.matches(".*(digit|number|número).*"))
                .anyMatch(reason -> reason.matches(".*(picture|dibujo|desenho).*"));
    }

    private static Puzzle puzzle(String start, String clues) {
        return PuzzleLine.parse(start + ".".repeat(81 - start.length()) + " " + clues);
    }
}
