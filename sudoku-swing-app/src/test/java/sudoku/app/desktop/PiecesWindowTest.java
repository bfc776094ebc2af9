package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.KeyEvent;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import sudoku.engine.game.Game;
import sudoku.engine.game.Mode;
import sudoku.engine.game.Pieces;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.play.session.Deals;

class PiecesWindowTest extends WindowTest {
    private void awaitInFrame(int count) {
        await(count + " pieces are in the frame", () -> {
            Game game = window.session().game();
            return game.pieces().countInFrame(game.position()) == count;
        });
    }

    private void drag(Component from, Point start, Component to, Point end) {
        robot.pressMouse(from, start);
        robot.moveMouse(to, end);
        robot.releaseMouseButtons();
    }

    @Test
    void aPieceIsDraggedInSnapsAndIsDraggedOut() {
        play(Deals.ofOwn(PuzzleLine.parse("12..3..22..3..21"), Grid.parse("1234341221434321"))
                .inMode(Mode.ASSEMBLE));
        await("the tray is laid out", () -> find("tray").isValid() && board().isValid());
        int first = game(game -> game.pieces().trayOrder().get(0));
        Point offCentre = centreOf(board(), 2);
        offCentre.translate(9, 7);

        // The tray's first piece lies in its corner, and is taken by its own first cell.
        drag(find("tray"), new Point(30, 20), board(), offCentre);
        awaitInFrame(1);
        assertThat(game((Game game) -> game.position().anchorOf(first))).isEqualTo(2);

        drag(board(), centreOf(board(), 2), find("tray"), new Point(100, 100));
        awaitInFrame(0);
    }

    @Test
    void aJigsawIsAssembledByKeyboardAndHintsAcrossAClosingAndThenSolved() throws InterruptedException {
        launch();
        menu("new");
        DialogFixture choice = dialog("new-game");
        choice.list("variants").selectItem("Nonomino");
        await("pieces are on offer", () -> choice.checkBox("assemble").target().isEnabled());
        choice.checkBox("assemble").check();
        choice.button("new.play").click();
        awaitClosed("new-game");
        resume();

        Pieces pieces = game(Game::pieces);
        int piece = pieces.trayOrder().get(4);
        int home = pieces.homeOf(piece).first();
        press(KeyEvent.VK_5);
        int start = execute(() -> board().selection().cursor());
        for (int i = 0; i < home / 9 - start / 9; i++) {
            press(KeyEvent.VK_DOWN);
        }
        for (int i = 0; i < home % 9 - start % 9; i++) {
            press(KeyEvent.VK_RIGHT);
        }
        press(KeyEvent.VK_ENTER, KeyEvent.VK_C);
        awaitText("advice-text", "No piece in the frame is out of place");
        awaitInFrame(1);
        quit();

        launch();
        assertThat(execute(() ->
                        within(window.frame()).anyMatch(part -> "tray".equals(part.getName()) && part.isShowing())))
                .isFalse();
        resume();
        for (int placed = 2; placed <= 9; placed++) {
            press(KeyEvent.VK_H);
            awaitInFrame(placed);
        }
        awaitText("advice-title", "The frame is complete");
        press(KeyEvent.VK_7);
        await("the Sudoku has begun", () -> window.session().game().percentDone() > 0);
    }
}
