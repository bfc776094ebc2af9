package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Toolkit;
import java.awt.Window;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.game.Position;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Level;
import sudoku.engine.tutor.Hint;
import sudoku.engine.tutor.Walkthrough;
import sudoku.formats.code.CandidateGrids;
import sudoku.play.session.Lab;
import sudoku.play.session.SavedGames;

/** The marks, modes and hints that keen solvers use. */
class DeskWindowTest extends WindowTest {
    private static final Deal DEAL = Lab.deal("classic", Level.EXPERT, 1);
    private static final int EMPTY = DEAL.puzzle().givens().cellsWith(0).first();
    private static final int TRUE_DIGIT = DEAL.solution().get(EMPTY);
    private static final int FALSE_DIGIT = TRUE_DIGIT % 9 + 1;

    private void paste(String text) {
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        menu("paste");
    }

    @Test
    void cornersAndColoursAreTypedSpokenAndSaved() {
        play(DEAL);
        press(KeyEvent.VK_K, KeyEvent.VK_4, KeyEvent.VK_L, KeyEvent.VK_2);

        await(
                "the cell is coloured",
                () -> window.session()
                        .game()
                        .position()
                        .markup()
                        .coloursOf(EMPTY)
                        .contains(2));
        assertThat(execute(
                        () -> board().getComponent(EMPTY).getAccessibleContext().getAccessibleName()))
                .contains("corner notes 4", "colour 2");
        assertThat(execute(() -> window.session().storage()).flush().join()).isTrue();
        try (Lab reopened = new Lab(data())) {
            assertThat(reopened.session.game().position()).isEqualTo(game(Game::position));
        }
    }

    @Test
    void aDigitChosenFirstGoesIntoEachClickedCell() {
        play(DEAL);
        menu("digit-first");
        robot.click(execute(() -> find("digit-" + TRUE_DIGIT)));
        assertThat(game(Game::position)).isEqualTo(Position.start(DEAL.puzzle()));

        click(EMPTY);
        await(
                "the digit is entered",
                () -> window.session().game().position().digits().get(EMPTY) == TRUE_DIGIT);
    }

    @Test
    void partialNotesGetAHintAnywayAndEnterUndoesNothing() {
        play(DEAL);
        press(KeyEvent.VK_N, KeyEvent.VK_0 + FALSE_DIGIT, KeyEvent.VK_H);
        awaitText("advice-title", "A note is missing");
        assertThat(textOf("advice-text")).doesNotContain(DEAL.geometry().nameOf(EMPTY));

        press(KeyEvent.VK_ENTER);
        awaitText("advice-title", "Where to look");
        assertThat(game(Game::position).notesAt(EMPTY)).isEqualTo(Digits.of(FALSE_DIGIT));
    }

    @Test
    void notesAreJudgedAgainOnceAHintHasFoundThemComplete() {
        play(DEAL);
        press(KeyEvent.VK_N, KeyEvent.VK_0 + FALSE_DIGIT, KeyEvent.VK_H);
        awaitText("advice-title", "A note is missing");
        press(KeyEvent.VK_ENTER);
        awaitText("advice-title", "Where to look");
        execute(() -> window.session()
                .game()
                .play(Edits.fillCandidates(DEAL.geometry().allCells())));
        press(KeyEvent.VK_H);
        await("a hint is on show", () -> window.session().hints().shown().isPresent());

        execute(() -> window.session().game().play(Edits.toggleNote(CellSet.of(EMPTY), TRUE_DIGIT)));
        press(KeyEvent.VK_H);

        awaitText("advice-title", "A note is missing");
    }

    @Test
    void aKeyClosesThePopUpPad() {
        play(DEAL);
        menu("pop-up-pad");
        click(EMPTY);
        await("the pad is open", DeskWindowTest::padIsOpen);

        press(KeyEvent.VK_ESCAPE);

        await("the pad is closed", () -> !padIsOpen());
    }

    private static boolean padIsOpen() {
        return Stream.of(Window.getWindows())
                .flatMap(WindowTest::within)
                .anyMatch(part -> part.isShowing() && "pop-up-pad".equals(part.getName()));
    }

    @Test
    void aStudyGameStaysInSightBehindADialogAndSetsNoRecord() {
        play(DEAL);
        menu("study");
        robot.click(execute(() -> find("study.yes")));
        awaitText("clock", "Study");
        menu("help");
        dialog("help-dialog");

        assertThat(game(Game::isVisible)).isTrue();
        assertThat(execute(() -> new SavedGames(window.session()).totals()).join())
                .isEmpty();
        press(KeyEvent.VK_ESCAPE);
    }

    @Test
    void aPastedGridGetsItsChainOneLinkAtATime() {
        Walkthrough.Stage stuck = Walkthrough.of(DEAL.puzzle(), DEAL.solution()).stages().stream()
                .filter(stage -> stage.hint() instanceof Hint.Next next
                        && !next.step().chain().isEmpty())
                .findFirst()
                .orElseThrow();
        Position position = Position.start(DEAL.puzzle());
        for (int cell : DEAL.puzzle().givens().cellsWith(0)) {
            position = position.withDigit(cell, stuck.digits().get(cell)).withNotes(cell, stuck.candidatesAt(cell));
        }
        List<Step.Inference> chain = ((Hint.Next) stuck.hint()).step().chain();
        launch();
        paste(CandidateGrids.write(DEAL.puzzle(), position));
        await(
                "the position is open",
                () -> window.session().game().position().digits().equals(stuck.digits()));
        resume();

        press(KeyEvent.VK_H);
        awaitText("advice-title", "Where to look");
        press(KeyEvent.VK_H);
        awaitText("advice-text", "1. " + chain.get(0).sentence().inEnglish());
        assertThat(textOf("advice-text")).startsWith("Step 1 of ").hasLineCount(2);
        press(KeyEvent.VK_H);
        awaitText("advice-text", "2. " + chain.get(1).sentence().inEnglish());
    }

    @Test
    void anotherProgramsEntriesAreOffered() {
        String givens = DEAL.puzzle().givens().toString();
        launch();
        paste(givens.substring(0, EMPTY) + "+" + TRUE_DIGIT + givens.substring(EMPTY + 1));
        dialog("confirm").button("ok").click();

        await(
                "the entry is there",
                () -> window.session().game().position().digits().get(EMPTY) == TRUE_DIGIT);
        assertThat(game(Game::puzzle)).isEqualTo(DEAL.puzzle());
        assertThat(game(Game::help).isAssisted()).isTrue();
    }
}
