package sudoku.play.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.play.store.Player;
import sudoku.play.store.Result;

/** Deleting a player leaves no byte of theirs in the data folder. */
class ErasingTest {
    private final String realLogin = System.getProperty("user.name");

    @TempDir
    Path data;

    @AfterEach
    void logBackIn() {
        System.setProperty("user.name", realLogin);
    }

    private Lab as(String name) {
        return new Lab(data, Optional.of(Player.named(name)));
    }

    private Player playAs(String name) {
        try (Lab lab = as(name)) {
            lab.play(2);
            lab.session.saveAs(name + "'s game");
            return lab.session.player();
        }
    }

    private void loseTheDatabase() throws IOException {
        Files.write(data.resolve("sudoku.db"), new byte[0]);
    }

    private List<String> filesWith(String word) throws IOException {
        List<String> names = new ArrayList<>();
        for (File file : data.toFile().listFiles()) {
            String bytes = Files.readString(file.toPath(), StandardCharsets.ISO_8859_1);
            if (bytes.toLowerCase(Locale.ROOT).contains(word)) {
                names.add(file.getName());
            }
        }
        return names;
    }

    @Test
    void theNameLeavesTheDatabaseTheBackupsAndTheSparesAndOtherPupilsStay() throws IOException {
        playAs("Zenobia");
        loseTheDatabase();
        try (Lab lab = as("Ben")) {
            new BackupOffer(lab.session).decline().join();
        }
        playAs("Ben");
        playAs("Zenobia");
        loseTheDatabase();
        playAs("Zenobia");

        try (Lab lab = as("Zenobia")) {
            lab.play(1);
            lab.session.game().pause();
            lab.storage.flush().join();
            // The database, its backup, a declined backup, an offered one and the spare.
            assertThat(filesWith("zenobia")).hasSize(5);

            new Players(lab.session).delete(lab.session.player()).join();

            assertThat(filesWith("zenobia")).isEmpty();
            assertThat(lab.notices()).isEmpty();
            new BackupOffer(lab.session).restore().join();
            assertThat(lab.results()).map(Result::playerName).containsExactly("Ben");
        }
        assertThat(filesWith("zenobia")).isEmpty();
    }

    @Test
    void theNameOfTheirLoginGoesTooThoughWhatItSawStaysSeen() throws IOException {
        System.setProperty("user.name", "zenobia.k");
        Player pupil = playAs("Zenobia");
        System.setProperty("user.name", "teacher");
        try (Lab lab = as("Teacher")) {
            new Players(lab.session).delete(pupil).join();
            lab.play(1);
            assertThat(lab.results()).map(Result::seenBefore).containsExactly(false);
        }
        assertThat(filesWith("zenobia")).isEmpty();

        System.setProperty("user.name", "zenobia.k");
        try (Lab lab = as("Again")) {
            lab.play(1);
            assertThat(lab.results()).map(Result::seenBefore).containsExactly(false, true);
        }
    }

    @Test
    void aDamagedFileIsNamedAndLeftAsItIs() throws IOException {
        Player pupil = playAs("Zenobia");
        Path damaged = Files.writeString(data.resolve("sudoku-damaged-2026-01-01.db"), "Zenobia ".repeat(200));

        try (Lab lab = as("Ben")) {
            new Players(lab.session).delete(pupil).join();
            assertThat(lab.notices()).singleElement().asString().contains("may remain", damaged.toString());
        }
        assertThat(filesWith("zenobia")).containsExactly("sudoku-damaged-2026-01-01.db");
    }

    @Test
    void deletingTheDefaultPlayerOfANewDatabaseSparesTheOneInTheBackup() throws IOException {
        playAs("Player 1");
        loseTheDatabase();

        try (Lab lab = new Lab(data)) {
            new Players(lab.session).delete(lab.session.player()).join();
            new BackupOffer(lab.session).restore().join();
            assertThat(lab.results()).hasSize(1);
        }
    }
}
