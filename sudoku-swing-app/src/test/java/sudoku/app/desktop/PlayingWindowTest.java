package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.game.Help;
import sudoku.engine.game.Move;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.play.session.Deals;

class PlayingWindowTest extends WindowTest {
    /** The first row is empty but for A4; it should read 1234. */
    private static final Deal SMALL = Deals.ofOwn(PuzzleLine.parse("...4341221434321"), Grid.parse("1234341221434321"));

    private void awaitMoves(String... moves) {
        await(
                "there are " + moves.length + " moves",
                () -> window.session().game().snapshot().undoPosition() == moves.length);
        assertThat(game((Game game) -> game.snapshot().moves().subList(0, moves.length)))
                .extracting(Move::text)
                .containsExactly(moves);
    }

    @Test
    void keysAndThePadEnterAndClearButLeaveGivens() {
        play(SMALL);
        press(
                KeyEvent.VK_W,
                KeyEvent.VK_A,
                KeyEvent.VK_2,
                KeyEvent.VK_0,
                KeyEvent.VK_D,
                KeyEvent.VK_3,
                KeyEvent.VK_PERIOD);
        frame.button("digit-1").click();
        press(KeyEvent.VK_BACK_SPACE, KeyEvent.VK_9, KeyEvent.VK_DOWN, KeyEvent.VK_1, KeyEvent.VK_DELETE);

        awaitText("advice-title", "B2 is a given");
        awaitMoves("A1=2", "A1=0", "A2=3", "A2=0", "A2=1", "A2=0");
    }

    @Test
    void notesGoIntoEveryCellThatIsDraggedOverOrAdded() {
        play(SMALL);
        robot.pressMouse(board(), centreOf(board(), 0));
        robot.moveMouse(board(), centreOf(board(), 1));
        robot.releaseMouseButtons();
        press(KeyEvent.VK_3);
        robot.pressKeyWhileRunning(KeyEvent.VK_CONTROL, () -> click(2));
        press(KeyEvent.VK_1, KeyEvent.VK_ESCAPE, KeyEvent.VK_N, KeyEvent.VK_2, KeyEvent.VK_N, KeyEvent.VK_3);

        awaitMoves("A1:3 A2:3", "A1:13 A2:13 A3:1", "A3:12", "A1:1 A2:1 A3=3 A3:");
        assertThat(execute(() -> board().getComponent(0).getAccessibleContext().getAccessibleName()))
                .isEqualTo("A1, notes 1, region 1");
    }

    @Test
    void clashesAreMarkedUnlessTurnedOffAndAFullWrongBoardPlaysOn() {
        play(SMALL);
        press(KeyEvent.VK_2, KeyEvent.VK_RIGHT, KeyEvent.VK_1, KeyEvent.VK_RIGHT, KeyEvent.VK_3);
        awaitText("advice-title", "not right yet");
        assertThat(picture().isClashing(0)).isTrue();
        assertThat(game(Game::help)).isEqualTo(Help.NONE);
        menu("show-clashes");
        assertThat(picture().isClashing(0)).isFalse();

        frame.button("full.show").click();
        awaitText("advice-text", "A1 and A2");
        click(0);
        press(KeyEvent.VK_1);
        await(
                "the mended cell loses its mark",
                () -> !board().picture().orElseThrow().isWrong(0));
        assertThat(picture().isWrong(1)).isTrue();
    }

    @Test
    void restartAsksInTheWindowAndCanBeUndone() {
        play(SMALL);
        press(KeyEvent.VK_1);
        shortcut(KeyEvent.VK_R);
        awaitText("advice-title", "Restart this puzzle?");
        press(KeyEvent.VK_ESCAPE);
        awaitMoves("A1=1");

        shortcut(KeyEvent.VK_R);
        press(KeyEvent.VK_ENTER);
        awaitMoves("A1=1", "restart");
        shortcut(KeyEvent.VK_Z);
        awaitMoves("A1=1");
    }

    @Test
    void aHintFirstMendsAMistakeAndThenGoesThroughThreeStages() {
        play(SMALL);
        press(KeyEvent.VK_3, KeyEvent.VK_H);
        awaitText("advice-text", "mend A1");
        frame.button("hint.back").click();
        awaitMoves();

        frame.button("hint").click();
        awaitText("advice-title", "Where to look");
        frame.button("hint.explain").click();
        awaitText("advice-title", "single");
        frame.button("hint.apply").click();
        await("a digit is placed", () -> window.session().game().snapshot().undoPosition() == 1);
        assertThat(game((Game game) -> game.position().wrongEntries(SMALL.solution())))
                .isEqualTo(CellSet.EMPTY);
        assertThat(game(Game::help)).isEqualTo(new Help(0, 2, false, false, List.of("hidden-single")));
    }

    @Test
    void theWalkthroughStepsBothWaysOnTheClockAndLeavesTheGameAlone() {
        play(SMALL);
        menu("walk");
        awaitText("advice-text", "count as assisted");
        press(KeyEvent.VK_ENTER);
        awaitText("advice-text", "Step 1 of 3");
        press(KeyEvent.VK_RIGHT);
        awaitText("advice-text", "Step 2 of 3");
        press(KeyEvent.VK_END, KeyEvent.VK_1);
        awaitText("advice-title", "The solution");
        assertThat(picture().digitAt(1)).isEqualTo(2);
        press(KeyEvent.VK_LEFT);
        awaitText("advice-text", "Step 3 of 3");
        press(KeyEvent.VK_ESCAPE);

        await(
                "the player's board is back",
                () -> board().picture().orElseThrow().digitAt(1) == 0);
        awaitMoves();
        assertThat(game((Game game) -> game.help().isAssisted() && game.isRunning()))
                .isTrue();
    }

    @Test
    void zoomAndLanguageKeepTheSelectionNotesModeAndMarks() {
        play(SMALL);
        press(KeyEvent.VK_2, KeyEvent.VK_C, KeyEvent.VK_RIGHT, KeyEvent.VK_N);
        robot.pressKeyWhileRunning(KeyEvent.VK_CONTROL, () -> click(2));
        for (String change : List.of("zoom.in", "zoom.out", "language.es")) {
            menu(change);
            await("the board has the focus", () -> board().isFocusOwner());
            assertThat(execute(() -> board().selection().cells())).isEqualTo(CellSet.of(1, 2));
            assertThat(picture().isWrong(0)).isTrue();
        }
        press(KeyEvent.VK_ESCAPE, KeyEvent.VK_3);
        awaitMoves("A1=2", "A3:3");
    }

    @Test
    void aHintAndTheWalkthroughGoOnInAnotherLanguageAtNoFurtherCost() {
        play(SMALL);
        press(KeyEvent.VK_H);
        awaitText("advice-title", "Where to look");
        press(KeyEvent.VK_H);
        awaitText("advice-title", "single");
        menu("language.pt");
        awaitText("advice-title", "Único");
        frame.button("hint.apply").click();
        await("a digit is placed", () -> window.session().game().snapshot().undoPosition() == 1);
        assertThat(game(Game::help)).isEqualTo(new Help(0, 1, false, false, List.of("hidden-single")));

        menu("walk");
        awaitText("advice-text", "1 de 2");
        press(KeyEvent.VK_RIGHT);
        awaitText("advice-text", "2 de 2");
        menu("language.en");
        awaitText("advice-text", "Step 2 of 2");
    }

    @Test
    void anAdministratorCanTurnHintsOffAndSetTheDefaults() throws IOException {
        Files.writeString(
                folder.resolve("sudoku.properties"), "hints=off\ndefault.variant=classic-6\ndefault.show-clock=off");
        launch();
        resume();

        assertThat(textOf("category")).isEqualTo("Classic 6x6 · Easy");
        assertThat(textOf("clock")).isEmpty();
        assertThat(execute(() -> List.of(
                        find("hint").isEnabled(),
                        find("walk").isEnabled(),
                        find("check").isEnabled())))
                .containsExactly(false, false, true);
    }
}
