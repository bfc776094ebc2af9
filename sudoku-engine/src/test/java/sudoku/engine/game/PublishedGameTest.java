package sudoku.engine.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.api.Figure;
import sudoku.engine.board.CellSet;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.published.FigureNames;
import sudoku.engine.published.Judgement;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Verdict;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;

class PublishedGameTest {
    private static final String SOLUTION = "1234341221434321";
    private static final String EMPTY = ".".repeat(16);
    private static final VariantLabel LABEL = new VariantLabel("own", "Own", "");

    private static Judgement judge(String line) {
        Puzzle puzzle = PuzzleLine.parse(line);
        return Judgement.of(puzzle, PuzzleLine.publicationIn(line, puzzle));
    }

    private static Game start(String line) {
        Judgement judged = judge(line);
        Deal deal = judged.verdict() instanceof Verdict.Unique unique
                ? new Deal(LABEL, judged.puzzle(), unique.solution(), Level.EASY).with(judged.publication())
                : Deal.unchecked(LABEL, judged.puzzle(), judged.publication());
        Game game = new Game(Snapshot.unplayed(deal), new FakeTime());
        game.resume();
        return game;
    }

    private static void enter(Game game, String digits) {
        for (int cell = 0; cell < digits.length(); cell++) {
            if (digits.charAt(cell) != '.') {
                game.play(Edits.enter(cell, digits.charAt(cell) - '0', true));
            }
        }
    }

    private static String lit(Game game) {
        return game.seen()
                .publication()
                .fog()
                .map(fog -> String.join("", game.geometry().namesOf(fog.lit())))
                .orElse("all");
    }

    @ParameterizedTest
    @CsvSource({
        "..343412.143432. words=Be+quick, Unique",
        "..343412.143432. words=Be+quick solution=1234341221434321, Unique",
        "................ words=Normal+sudoku+rules+apply., Several",
        "................ words=Primes+are+blue, Unchecked",
        "................ lacks=lockout, Unchecked",
        "11.............. words=Digits+may+repeat, Unchecked",
        "11.............. title=Nothing+else, None",
        "..343412.143432. words=Leave+A1+empty solution=.234341221434321, Unchecked",
        "........ board=2x4:4::, Unchecked",
    })
    void aPuzzleIsUncheckedOnlyIfOurRulesFallShortAndItsSourceHasMore(String line, String verdict) {
        assertThat(judge(line).verdict().getClass().getSimpleName()).isEqualTo(verdict);
    }

    @Test
    void aWrongSolutionWithNothingToExplainItIsAFault() {
        assertThatThrownBy(() -> judge("..343412.143432. solution=2134341221434321"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("breaks its rules");
    }

    @Test
    void cluesThatTheSolutionBreaksAreOnlyDrawnAndMarkNoClash() {
        Game game = start(EMPTY + " cage=7:A1A2 thermo=C2C1 words=Cages+lie solution=" + SOLUTION);
        enter(game, "12......12");

        assertThat(game.geometry().hasClues()).isFalse();
        assertThat(game.seen().publication().drawing())
                .anyMatch(figure -> figure.text().equals("7"));
        assertThat(game.geometry()
                        .namesOf(Clash.cells(game.geometry(), game.position().digits())))
                .containsExactly("A1", "A2", "C1", "C2");
        assertThat(game.geometry().namesOf(game.check())).containsExactly("C1", "C2");
    }

    @Test
    void withWordsAndNoSolutionACageMayMeanAnything() {
        Game game = start(EMPTY + " cage=6:A2A3 words=Cages+are+products");
        enter(game, SOLUTION);

        assertThat(game.state()).isEqualTo(Game.State.SOLVED);
    }

    @Test
    void ofATextThatRunsIntoTheFogOnlyTheLitLettersAreKnown() {
        Game game = start(
                EMPTY
                        + " quad=1234:A1A2B1B2 lacks=secret+(D4) fog=A1 drawing=text,ink,none,0,solid,0.5,0.5,0,0,over,abcdef,0.5,1");

        assertThat(game.seen().publication().drawing().stream()
                        .map(Figure::text)
                        .collect(Collectors.joining()))
                .isEqualTo("abc");
        assertThat(game.seen().publication().lacking()).isEmpty();
    }

    @Test
    void rowsThatTheSolutionRepeatsDigitsInAreNoRule() {
        Game game = start(EMPTY + " words=Rows+may+repeat solution=1212343421214343");
        enter(game, "1.1.....1");

        assertThat(game.geometry()
                        .namesOf(Clash.cells(game.geometry(), game.position().digits())))
                .containsExactly("A1", "C1");
    }

    @Test
    void aDotMustStayEmptyAndAQuestionMarkTakesAnything() {
        Game game = start("...... board=2x3:4:: solution=12.3?4");
        enter(game, "121344");
        assertThat(game.state()).isEqualTo(Game.State.RUNNING);
        assertThat(game.check()).containsExactly(2);

        game.play(Edits.clear(CellSet.of(2)));
        assertThat(game.state()).isEqualTo(Game.State.SOLVED);
    }

    @Test
    void withNoSolutionAnyFullBoardThatBreaksNoKnownRuleEndsTheGame() {
        Game game = start(EMPTY + " words=Primes+are+blue");
        enter(game, "1234341221434322");
        assertThat(game.isFull()).isTrue();
        assertThat(game.check()).contains(15);

        game.play(Edits.enter(15, 1, true));
        assertThat(game.state()).isEqualTo(Game.State.SOLVED);
    }

    @Test
    void aRightDigitLightsItsSurroundingsUntilItIsErased() {
        Game game = start(".....4.........1 fog=A1 solution=" + SOLUTION);
        enter(game, "2");
        assertThat(lit(game)).isEqualTo("A1");
        assertThat(game.position().digits().toString()).isEqualTo("2...............");

        enter(game, "1");
        assertThat(lit(game)).isEqualTo("A1A2B1B2");
        assertThat(game.puzzle().givens().toString()).isEqualTo(".....4..........");

        game.play(Edits.clear(CellSet.of(0)));
        assertThat(game.position().digits().toString()).isEqualTo(EMPTY);
    }

    @Test
    void aHiddenGivenCanBeWrittenOverAndLightsOnlyItself() {
        Game game = start(".....4.........1 fog= solution=" + SOLUTION);
        enter(game, ".....2");
        assertThat(game.position().digits().get(5)).isEqualTo(2);

        enter(game, "1");
        assertThat(game.position().digits().get(5)).isEqualTo(4);
        game.undo();
        enter(game, ".....4");
        assertThat(lit(game)).isEqualTo("B2");
        assertThat(new Game(game.snapshot().validated(), new FakeTime()).position())
                .isEqualTo(game.position());
    }

    @Test
    void withNoSolutionAnyDigitLights() {
        Game game = start(EMPTY + " fog=");
        enter(game, "3");
        assertThat(lit(game)).isEqualTo("A1A2B1B2");
    }

    @Test
    void triggersReplaceTheUsualRuleAndNeedAllTheirCells() {
        Game game = start("..............2. fog=A1A2 triggers=A1A2:D3,D3:D1 solution=" + SOLUTION);
        enter(game, "1");
        assertThat(lit(game)).isEqualTo("A1A2");

        enter(game, ".2");
        assertThat(lit(game)).isEqualTo("A1A2D1D3");
    }

    @Test
    void theLastDigitLiftsAllFog() {
        Game game = start("...............1 fog= triggers= solution=" + SOLUTION);
        enter(game, SOLUTION.substring(0, 15));

        assertThat(game.state()).isEqualTo(Game.State.SOLVED);
        assertThat(lit(game)).isEqualTo("all");
        assertThat(game.position().digits().toString()).isEqualTo(SOLUTION);
    }

    @Test
    void whatIsSeenIsTheSameWhateverLiesUnderTheFog() {
        String shared = " cage=3:A1A2 fog=A1A2B1B2 solution=" + SOLUTION;
        Game one = start("...............1 thermo=C2C1 white=D1D2" + shared);
        Game other = start("..........4..... cage=7:D1D2 odd=C4" + shared);
        Stream.of(one, other).forEach(game -> game.play(Edits.fillNotes()));

        assertThat(PuzzleLine.write(one.puzzle(), one.seen().publication()).replaceAll(" drawing=\\S+", ""))
                .isEqualTo(PuzzleLine.write(other.puzzle(), other.seen().publication()))
                .isEqualTo(EMPTY + " cage=3:A1A2 fog=A1A2B1B2 triggers=");
        assertThat(one.position()).isEqualTo(other.position());
        assertThat(one.position().notesAt(0)).isEqualTo(0b11);
    }

    @Test
    void aClueThatRunsIntoTheFogIsADrawingThatEndsThere() {
        Game game = start(EMPTY + " thermo=A1A2A3A4 cage=10:B1B2B3B4 fog=A1B1 solution=" + SOLUTION);
        List<Figure> seen = game.seen().publication().drawing();

        assertThat(game.geometry().hasClues()).isFalse();
        assertThat(seen).flatMap(Figure::spots).isNotEmpty().allMatch(spot -> spot.column() < 1.6);
        assertThat(FigureNames.at(4, game.seen().publication(), game.geometry().shape()))
                .map(Message::inEnglish)
                .containsExactly("black cage with \"10\" on B1");
    }

    @Test
    void aRectangleIsNotTakenForUniqueWhileRulesMayLieUnderFog() {
        Puzzle puzzle = PuzzleLine.parse("..34..12..43..21");
        Grid digits = Grid.parse("..343412..434321");
        Function<Geometry, List<Step>> rectangles = board -> Ladder.everyStep(
                Board.of(
                        board,
                        digits.with(15, 0)
                                .with(14, 0)
                                .with(12, 0)
                                .with(13, 0)
                                .with(10, 0)
                                .with(11, 0),
                        cell -> 0),
                Technique.UNIQUE_RECTANGLE);

        assertThat(rectangles.apply(puzzle.geometry())).isNotEmpty();
        assertThat(rectangles.apply(Geometry.partly(puzzle.geometry().layout())))
                .isEmpty();
    }
}
