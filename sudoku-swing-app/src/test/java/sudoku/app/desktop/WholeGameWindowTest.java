package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.event.KeyEvent;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.game.Game;
import sudoku.engine.game.GameClock;
import sudoku.engine.game.Snapshot;
import sudoku.engine.puzzle.Grid;

class WholeGameWindowTest extends WindowTest {
    @ParameterizedTest
    @ValueSource(strings = {"Classic", "Nonomino"})
    void aGameIsPlayedPausedClosedResumedSolvedAndCounted(String variant) throws InterruptedException {
        launch();
        assertThat(execute(() -> window.frame().getTitle())).startsWith("Sudoku");
        assertThat(textOf("category")).isEqualTo("Classic · Easy");
        shortcut(KeyEvent.VK_N);
        DialogFixture choice = dialog("new-game");
        choice.list("variants").selectItem(variant);
        choice.button("new.play").click();
        awaitClosed("new-game");
        resume();

        fill(10);
        press(KeyEvent.VK_P);
        await("the game is paused", () -> !window.session().game().isRunning());
        Snapshot left = game(Game::snapshot);
        assertThat(left.moves()).hasSize(10);
        quit();

        launch();
        assertThat(game(Game::snapshot)).isEqualTo(left);
        frame.button("resume").requireText("Resume");
        resume();
        fill(81);
        awaitText("advice-text", "first record");
        String time = GameClock.format(game(Game::elapsed));
        assertThat(textOf("advice-text")).contains(time, "no help");
        assertThat(textOf("clock")).isEqualTo(time);

        shortcut(KeyEvent.VK_T);
        DialogFixture statistics = dialog("statistics");
        awaitText("puzzle-stars", "3 stars");
        statistics.tabbedPane("pages").selectTab("Times");
        await("the chart is drawn", () -> statistics.panel("chart").target().getComponentCount() == 1);
        assertThat(statistics.table("totals").contents())
                .isDeepEqualTo(new String[][] {{variant, "Easy", "1", "1", time, "–", time}});
        assertThat(statistics.table("history").contents()[0]).endsWith(time, "3", "0", "0", "No");
        press(KeyEvent.VK_ESCAPE);
        awaitClosed("statistics");

        frame.button("solved.new").click();
        dialog("new-game").list("variants").requireSelection(variant);
    }

    private void fill(int most) {
        Grid solution = game(game -> game.deal().solution());
        for (int cell : game(game ->
                game.position().digits().cellsWith(0).stream().limit(most).toArray())) {
            click(cell);
            press(KeyEvent.VK_0 + solution.get(cell));
            await(
                    "the digit is entered",
                    () -> !window.session().game().position().digits().isEmpty(cell));
        }
    }
}
