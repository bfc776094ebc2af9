package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Dimension;
import java.awt.desktop.QuitResponse;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.JComponent;
import javax.swing.JTable;
import javax.swing.UIManager;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Level;
import sudoku.play.session.Lab;

class SavesWindowTest extends WindowTest {
    private static final String MARKUP = "<html><b>Zoë";

    private void answer(String text) {
        DialogFixture ask = dialog("ask");
        ask.textBox("answer").setText(text);
        ask.button("ok").click();
    }

    private DialogFixture games(int count) {
        DialogFixture games = dialog("games");
        awaitText("status", count == 1 ? "One game" : count + " games");
        return games;
    }

    @Test
    void aListLongerThanItsFirstPageIsShownWholeAndKeepsItsSelectedGame() throws SQLException {
        play(Lab.deal("classic-4", Level.EASY, 1));
        window.session().storage().flush().join();
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + data().resolve("sudoku.db"));
                Statement sql = other.createStatement()) {
            sql.executeUpdate("""
                    WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 149)
                    INSERT INTO game (id, name, recency, player_id, variant_id, variant_name, level, mode, variant_rule, puzzle, solution)
                    SELECT n, 'Año ' || n, -n, player_id, variant_id, variant_name, level, mode, variant_rule, puzzle, solution
                    FROM game, copy""");
        }

        menu("games");

        JTable table = games(150).table("game-list").target();
        assertThat(execute(() -> table.getValueAt(149, 0).toString())).isEqualTo("Año 149");
        assertThat(execute(table::getSelectedRow)).isZero();

        execute(() -> {
            table.getRowSorter().toggleSortOrder(0);
            table.changeSelection(3, 0, false, false);
        });
        press(KeyEvent.VK_F2);
        answer("Zeta");

        await(
                "the renamed game is last",
                () -> table.getValueAt(149, 0).toString().equals("Zeta"));
        assertThat(execute(table::getSelectedRow)).isEqualTo(149);
    }

    @Test
    void gamesAreNamedOpenedRenamedAndDeleted() {
        Deal first = Lab.deal("nonomino", Level.MEDIUM, 1);
        play(first);
        shortcut(KeyEvent.VK_S);
        dialog("save-game").textBox("name").setText(MARKUP);
        press(KeyEvent.VK_ENTER);
        awaitText("advice-text", MARKUP);
        execute(() -> window.session().begin(Lab.deal("classic", Level.EASY, 1)));

        menu("games");
        DialogFixture games = games(2);
        assertThat(games.table("game-list").contents()[1]).startsWith(MARKUP, "Nonomino", "Medium", "0%");
        JTable table = games.table("game-list").target();
        assertThat(execute(() -> ((JComponent) table.prepareRenderer(table.getCellRenderer(1, 0), 1, 0))
                        .getClientProperty("html")))
                .isNull();
        press(KeyEvent.VK_F2);
        answer("Spare");
        await("the row is renamed", () -> table.getValueAt(0, 0).toString().equals("Open: Spare"));
        dialog("games").button("games.delete").click();
        dialog("confirm").button("cancel").click();
        games(2).button("games.delete").click();
        dialog("confirm").button("ok").click();
        games(1).button("games.open").click();
        awaitClosed("games");

        assertThat(game(Game::deal)).isEqualTo(first);
    }

    @Test
    void eachPlayerGetsTheirOwnGameThemeAndLanguage() {
        Deal first = Lab.deal("nonomino", Level.EASY, 1);
        play(first);
        frame.button("player").click();
        dialog("player-dialog").button("players.add").click();
        answer("player 1");
        awaitText("problem", "already a player");
        answer(MARKUP);
        awaitText("category", "Classic");
        frame.button("player").requireText(MARKUP);
        assertThat(execute(() -> ((JComponent) find("player")).getClientProperty("html")))
                .isNull();
        menu("theme.dark");
        menu("language.es");
        awaitText("category", "Clásico · Fácil");
        assertThat(UIManager.getBoolean("laf.dark")).isTrue();

        menu("players");
        DialogFixture players = dialog("player-dialog");
        await("the players are listed", () -> players.list().target().getModel().getSize() == 2);
        players.button("players.delete").click();
        dialog("confirm").button("ok").click();
        awaitText("category", "Nonomino · Easy");
        assertThat(game(Game::deal)).isEqualTo(first);
        assertThat(UIManager.getBoolean("laf.dark")).isFalse();
    }

    @Test
    void preferencesAndTheWindowsSizeComeBack() throws InterruptedException {
        launch();
        menu("theme.high-contrast");
        frame.resizeTo(new Dimension(900, 560));
        await("the window is resized", () -> window.frame().getSize().equals(new Dimension(900, 560)));
        quit();

        launch();
        await("the size is back", () -> window.frame().getSize().equals(new Dimension(900, 560)));
        assertThat(UIManager.getLookAndFeel().getName()).contains("High Contrast");
    }

    @Test
    void aBannerSaysWhyNothingIsSavedAndGoesWhenSavingResumes() throws IOException {
        play(Lab.deal("classic", Level.EASY, 1));
        awaitText("saving", "Saved");
        Files.move(data(), folder.resolve("away"));
        press(KeyEvent.VK_5);
        awaitText("not-saving", "is gone");
        assertThat(game(Game::isRunning)).isTrue();
        assertThat(textOf("saving")).isEqualTo("Not saved");

        Files.move(folder.resolve("away"), data());
        awaitText("saving", "Saved");
        assertThat(textOf("not-saving")).isEmpty();
    }

    @Test
    void afterDamageTheBackupIsOfferedAndBringsTheGameBack() throws Exception {
        Deal first = Lab.deal("nonomino", Level.EASY, 1);
        play(first);
        quit();
        Files.writeString(data().resolve("sudoku.db"), "not a database ".repeat(100));

        launch();
        awaitText("notice", "set aside");
        awaitText("backup", "There is a backup");
        assertThat(execute(() -> window.frame().getHeight())).isLessThan(720);
        frame.button("banner.restore").click();
        await("the game is back", () -> window.session().game().deal().equals(first));
    }

    @Test
    void aClassCodeIsMadeAndPlayedButASlipIsNot() {
        launch();
        menu("class-code");
        dialog("class-code-dialog").button("code.make").click();
        DialogFixture choice = dialog("make-code");
        choice.list("variants").selectItem("Nonomino");
        choice.radioButton("hard").click();
        choice.button("code.make.verb").click();
        awaitText("status", "whiteboard");
        DialogFixture entry = dialog("class-code-dialog");
        String code = entry.textBox("code").text();

        entry.textBox("code").setText((code.charAt(0) == '7' ? "8" : "7") + code.substring(1));
        entry.button("code.play").click();
        awaitText("status", "typ");
        entry.textBox("code").setText(code.toLowerCase(Locale.ROOT).replace('-', ' '));
        entry.button("code.play").click();
        dialog("who").textBox("who-name").setText("Ana");
        press(KeyEvent.VK_ENTER);
        awaitText("category", "Nonomino · Hard");
        assertThat(execute(() -> window.session().player().name())).isEqualTo("Ana");
        assertThat(game((Game game) -> game.deal().classCode())).isEqualTo(code);
    }

    @Test
    void aRestoreThatFailsSaysSoAheadOfOtherNoticesAndEndsTheOffer() throws Exception {
        play(Lab.deal("nonomino", Level.EASY, 1));
        quit();
        Files.writeString(data().resolve("sudoku.db"), "not a database ".repeat(100));
        Files.write(data().resolve("sudoku-backup.db"), new byte[0]);
        launch();
        awaitText("notice", "set aside");
        awaitText("backup", "There is a backup");

        frame.button("banner.restore").click();

        awaitText("notice", "damaged too");
        await("the offer is gone", () -> textOf("backup").isEmpty());
    }

    @Test
    void onMacOsALogoutGoesAheadOnceTheGameIsSaved() throws Exception {
        play(Lab.deal("nonomino", Level.EASY, 1));
        CompletableFuture<String> answer = new CompletableFuture<>();

        execute(() -> MacMenu.quit(window, new QuitResponse() {
            @Override
            public void performQuit() {
                answer.complete(Files.exists(data().resolve("sudoku-backup.db")) ? "quit" : "quit too soon");
            }

            @Override
            public void cancelQuit() {
                answer.complete("cancel");
            }
        }));

        assertThat(answer.get(20, TimeUnit.SECONDS)).isEqualTo("quit");
    }

    @Test
    void aLockedDatabaseIsSeenToBeWaitedFor() throws Exception {
        play(Lab.deal("classic", Level.EASY, 1));
        awaitText("saving", "Saved");
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + data().resolve("sudoku.db"));
                Statement sql = other.createStatement()) {
            sql.execute("BEGIN EXCLUSIVE");
            menu("statistics");
            awaitText("status", "Loading");
            dialog("statistics").button("close").click();
            awaitClosed("statistics");

            menu("quit");

            awaitText("closing", "Saving before closing");
        }
        await("the window closes", () -> !window.frame().isDisplayable());
    }
}
