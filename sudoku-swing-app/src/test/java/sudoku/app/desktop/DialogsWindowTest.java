package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Dimension;
import java.awt.Point;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JTable;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JListFixture;
import org.junit.jupiter.api.Test;
import sudoku.engine.puzzle.Level;
import sudoku.play.session.Lab;

/** What all dialogs share, and the gallery of New game. */
class DialogsWindowTest extends WindowTest {
    @Test
    void aQuestionIsAskedInItsDialogsWindowAndKeepsTheKeysFromWhatIsBeneath() {
        String name = "Wednesday's very long puzzle of the week";
        play(Lab.deal("classic", Level.EASY, 1));
        execute(() -> window.session().saveAs(name));
        menu("games");
        DialogFixture games = dialog("games");
        awaitText("status", "One game");
        JTable table = games.table("game-list").target();
        execute(() -> {
            games.target().setMinimumSize(new Dimension(600, 400));
            games.target().setSize(600, 400);
        });
        robot.waitForIdle();
        assertThat(execute(() -> table.getCellRect(0, 0, false).width))
                .isGreaterThan(
                        execute(() -> table.getFontMetrics(table.getFont()).stringWidth(name)));

        press(KeyEvent.VK_DELETE);
        assertThat(dialog("confirm").target()).isSameAs(games.target());
        press(KeyEvent.VK_F2, KeyEvent.VK_TAB, KeyEvent.VK_TAB, KeyEvent.VK_TAB);
        robot.click(table, new Point(20, 10));
        assertThat(execute(table::isFocusOwner)).isFalse();
        assertThat(execute(() -> games.target().getName())).isEqualTo("confirm");

        press(KeyEvent.VK_ESCAPE);
        await("the list has the focus again", table::isFocusOwner);
        assertThat(games.table("game-list").rowCount()).isEqualTo(1);
        press(KeyEvent.VK_ESCAPE);
        awaitClosed("games");
    }

    @Test
    void theGalleryPutsRecentVariantsFirstAndTheArrowsCrossItsGroups() {
        launch();
        execute(() -> List.of("killer", "gone", "thermo", "killer")
                .forEach(id -> window.session().preferences().rememberNewGame(id, Level.EASY)));
        menu("new");
        JListFixture gallery = dialog("new-game").list("variants");

        assertThat(gallery.contents()).startsWith("Killer", "Thermo", "Classic 4x4");
        gallery.requireSelection(0);
        press(KeyEvent.VK_RIGHT, KeyEvent.VK_DOWN);
        awaitText("variant-name", "Classic 6x6");
        press(KeyEvent.VK_END);
        awaitText("variant-name", "Skyscrapers 6x6");
        press(KeyEvent.VK_UP);
        awaitText("variant-name", "Kropki");
    }
}
