package sudoku.play.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Flags;
import sudoku.play.config.Installation;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.Result;
import sudoku.testkit.Tmux;

/** The database is emptied, replaced or set aside under a program that is running. */
class LostGamesTest {
    @TempDir
    Path data;

    private Path file;

    @BeforeEach
    void solveOneGameAndClose() {
        file = data.resolve("sudoku.db");
        try (Lab lab = new Lab(data)) {
            lab.session.begin(Lab.deal("classic-4", Level.EASY, 1));
            lab.play(16);
        }
    }

    private static int movesOf(Lab lab) {
        return lab.session.game().snapshot().moves().size();
    }

    private static boolean isOffered(Lab lab) {
        return new BackupOffer(lab.session).find().join().isPresent();
    }

    @Test
    void aPausedGameSurvivesAFileThatIsEmptiedBeforeQuitting() throws IOException {
        Lab paused = new Lab(data);
        paused.play(3);
        paused.session.game().pause();
        paused.storage.flush().join();
        Files.write(file, new byte[0]);
        paused.close();

        assertThat(paused.notices()).singleElement().asString().contains("emptied or replaced");
        try (Lab lab = new Lab(data)) {
            assertThat(movesOf(lab)).isEqualTo(3);
            new BackupOffer(lab.session).restore().join();
            assertThat(lab.results()).filteredOn(Result::isSolved).hasSize(1);
        }
    }

    @Test
    void anIdleCopyNoticesByItselfAndSavesEveryGameOfItsRun() throws IOException {
        try (Lab lab = new Lab(data)) {
            lab.play(2);
            lab.session.begin(Lab.deal("classic-6", Level.EASY, 1));
            lab.play(1);
            Files.write(file, new byte[0]);

            Tmux.until(() -> !lab.notices().isEmpty(), () -> "no notice");

            assertThat(lab.games()).hasSize(2).allMatch(game -> game.percentDone() > 0);
            assertThat(isOffered(lab)).isTrue();
        }
    }

    @Test
    void aSecondCopyIsToldWhereTheFirstPutTheDamagedFile() throws IOException {
        try (Lab first = new Lab(data);
                Lab second = new Lab(data)) {
            second.session.begin(Lab.deal("classic-6", Level.EASY, 1));
            second.play(3);
            first.play(1);
            Files.writeString(file, "damage ".repeat(200));
            first.play(1);

            assertThat(second.storage.flush().join()).isTrue();
            assertThat(second.notices()).singleElement().asString().contains("sudoku-damaged-");
            assertThat(second.games()).hasSize(2);
        }
    }

    @Test
    void anOlderCopyOfTheFileIsBroughtUpToDateWithoutSplittingTheGame() throws IOException {
        try (Lab lab = new Lab(data)) {
            lab.play(1);
            byte[] older = Files.readAllBytes(file);
            lab.play(3);
            Files.write(file, older);

            assertThat(lab.storage.flush().join()).isTrue();
            assertThat(lab.notices()).singleElement().asString().contains("emptied or replaced");
            assertThat(lab.games()).hasSize(2);
            assertThat(new SavedGames(lab.session)
                            .load(lab.session.gameId())
                            .join()
                            .snapshot()
                            .moves())
                    .hasSize(4);
        }
    }

    @Test
    void aFileThatWasReplacedBetweenRunsNeverTakesThePlaceOfABetterBackup() throws IOException {
        byte[] older;
        try (Lab lab = new Lab(data)) {
            lab.play(1);
            older = Files.readAllBytes(file);
            lab.play(4);
        }
        Files.write(file, older);
        new Lab(data).close();

        try (Lab lab = new Lab(data)) {
            assertThat(isOffered(lab)).isTrue();
            new BackupOffer(lab.session).restore().join();
        }
        try (Lab lab = new Lab(data)) {
            assertThat(movesOf(lab)).isEqualTo(5);
            assertThat(lab.games()).hasSize(2);
            assertThat(isOffered(lab)).isFalse();
        }
    }

    @Test
    void aSecondLossBeforeTheOfferIsAnsweredRestoresBoth() throws IOException {
        Files.write(file, new byte[0]);
        try (Lab lab = new Lab(data)) {
            lab.play(2);
        }
        Files.write(file, new byte[0]);

        try (Lab lab = new Lab(data)) {
            new BackupOffer(lab.session).restore().join();
            assertThat(lab.results()).hasSize(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 50, 5000})
    void aTruncatedBackupIsNamedAndLeavesTheOffer(int bytesLeft) throws IOException {
        Files.write(file, new byte[0]);
        Path backup = data.resolve("sudoku-backup.db");
        Files.write(backup, Arrays.copyOf(Files.readAllBytes(backup), bytesLeft));

        try (Lab lab = new Lab(data)) {
            assertThatThrownBy(new BackupOffer(lab.session).restore()::join)
                    .hasMessageContainingAll("damaged too", "sudoku-backup-damaged-");
            assertThat(isOffered(lab)).isFalse();
        }
    }

    @Test
    void whatAKilledBackupLeftIsClearedAway() throws IOException {
        for (String left :
                List.of("sudoku-backup-4242.tmp", "sudoku-backup-4242.tmp-journal", "sudoku-backup-draft.tmp")) {
            Files.writeString(data.resolve(left), "half");
        }

        new Lab(data).close();

        assertThat(data.toFile().list()).containsExactlyInAnyOrder("sudoku.db", "sudoku-backup.db");
    }

    @Test
    void nothingIsMadeUntilTheRequiredFolderIsThere() throws IOException {
        Files.writeString(data.resolve("sudoku.properties"), "required-dir=share\ndata-dir=share/pupils/ana");
        Installation installation = Installation.resolve(Flags.NONE, data, Map.of());

        try (Lab lab = new Lab(installation, Optional.empty())) {
            assertThat(lab.play(2)).isFalse();
            assertThat(lab.storage.flushAnywhere().join()).isFalse();
            assertThat(installation.log().write("a test", new IllegalStateException()))
                    .isFalse();
            assertThat(lab.storage.failure().orElseThrow()).hasMessageContaining("the administrator requires");
            assertThat(data.resolve("share")).doesNotExist();

            Files.createDirectory(data.resolve("share"));

            assertThat(lab.storage.flush().join()).isTrue();
            assertThat(data.resolve("share/pupils/ana/sudoku.db")).exists();
        }
    }

    @Test
    void aPupilWhoIsInAnOlderFileUnderTwoNamesIsRestoredAsOne() throws IOException {
        byte[] older = Files.readAllBytes(file);
        try (Lab lab = new Lab(data)) {
            Player renamed = lab.session.player().renamed("Ana");
            lab.storage.write(sql -> new PlayerTable(sql).rename(renamed)).join();
        }
        Files.write(file, older);

        try (Lab lab = new Lab(data, Optional.of(Player.named("Ana")))) {
            lab.play(1);
            new BackupOffer(lab.session).restore().join();

            assertThat(lab.results()).extracting(Result::playerName).containsExactly("Ana", "Ana");
        }
    }

    @Test
    void theMovesOfAKilledCopyOutliveAFileThatIsThenEmptied(@TempDir Path afterTheKill) throws IOException {
        try (Lab killed = new Lab(data)) {
            killed.play(3);
            for (String name : data.toFile().list()) {
                Files.copy(data.resolve(name), afterTheKill.resolve(name));
            }
        }
        Files.write(afterTheKill.resolve("sudoku.db"), new byte[0]);

        try (Lab lab = new Lab(afterTheKill)) {
            new BackupOffer(lab.session).restore().join();
        }

        try (Lab lab = new Lab(afterTheKill)) {
            assertThat(movesOf(lab)).isEqualTo(3);
            assertThat(lab.games()).hasSize(2);
        }
    }
}
