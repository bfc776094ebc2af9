package sudoku.engine.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;

class MarkupTest {
    private static final Deal DEAL = new Deal(
            new VariantLabel("small", "Small", "A rule."),
            PuzzleLine.parse("...4.4.2.1.34..."),
            Grid.parse("1234341221434321"),
            Level.EASY);
    private static final CellSet FIRST = CellSet.of(0);

    private final FakeTime time = new FakeTime();
    private final Game game = new Game(Snapshot.unplayed(DEAL), time);

    @BeforeEach
    void start() {
        game.resume();
    }

    @Test
    void cornersAndColoursAreMovesThatReplayAndUndo() {
        game.play(Edits.toggleCorner(CellSet.of(0, 1), 2));
        game.play(Edits.toggleColour(CellSet.of(0, 3), 5));
        game.play(Edits.recolourNote(FIRST, 2));

        assertThat(game.snapshot().moves()).map(Move::text).containsExactly("A1^2 A2^2", "A1*5 A4*5", "A1*2:1");
        assertThat(new Game(game.snapshot().validated(), time).position()).isEqualTo(game.position());
        game.undo();
        assertThat(game.position().markup().colours()).containsOnlyKeys(new Candidate(0, 0), new Candidate(3, 0));
    }

    @Test
    void aCellKeepsSeveralColours() {
        game.play(Edits.toggleColour(FIRST, 5));
        game.play(Edits.toggleColour(FIRST, 2));
        game.play(Edits.toggleColour(FIRST, 3));
        game.play(Edits.toggleColour(FIRST, 5));

        assertThat(game.snapshot().moves()).map(Move::text).containsExactly("A1*5", "A1*25", "A1*235", "A1*23");
        assertThat(new Game(game.snapshot(), time).position().markup().coloursOf(0))
                .containsExactly(2, 3);
    }

    @Test
    void aDigitTidiesCornersAndErasingTakesColoursLast() {
        game.play(Edits.toggleCorner(CellSet.of(0, 1), 1));
        game.play(Edits.toggleColour(FIRST, 2));
        game.play(Edits.enter(0, 1, true));
        assertThat(game.position().markup().corners()).isEmpty();

        game.play(Edits.clear(FIRST));
        assertThat(game.position().markup().coloursOf(0)).containsExactly(2);
        game.play(Edits.clear(FIRST));
        assertThat(game.position()).isEqualTo(Position.start(DEAL.puzzle()));
    }

    @Test
    void aDigitThatIsTakenBackReturnsOnlyTheNotesThatItTook() {
        game.play(Edits.fillNotes());
        game.play(Edits.toggleNote(CellSet.of(1), 3));
        game.play(Edits.toggleCorner(CellSet.of(2), 3));
        Position noted = game.position();

        game.play(Edits.enter(0, 3, true));
        assertThat(game.position().notesAt(2)).isNotEqualTo(noted.notesAt(2));
        game.play(Edits.enter(0, 1, true));
        assertThat(game.position().markup().cornersAt(2)).isEqualTo(Digits.of(3));
        game.play(Edits.clear(FIRST));

        assertThat(game.position()).isEqualTo(noted.withNotes(0, 0));
    }

    @Test
    void fillingNotesKeepsWhatWasRuledOut() {
        game.play(Edits.fillNotes());
        game.play(Edits.toggleNote(FIRST, 3));

        assertThat(game.play(Edits.fillNotes())).isFalse();
        assertThat(Digits.toList(game.position().notesAt(0))).containsExactly(1, 2);
    }

    @Test
    void aStudyGameStaysInSightAndIsNeverTimedAgain() {
        time.pass(Duration.ofSeconds(2));
        game.study();
        game.pause();
        Game reopened = new Game(game.snapshot(), time);
        reopened.resume();
        time.pass(Duration.ofSeconds(3));
        reopened.tick();

        assertThat(List.of(game, reopened))
                .allMatch(Game::isVisible)
                .map(Game::elapsed)
                .containsOnly(Duration.ofSeconds(2));
        assertThat(reopened.play(Edits.enter(0, 1, true))).isTrue();
        assertThat(reopened.help().isAssisted()).isTrue();
    }
}
