package sudoku.play.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.puzzle.Level;
import sudoku.play.store.GameSummary;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;

class StorageFaultsTest {
    @TempDir
    Path root;

    private Path data;
    private Path file;

    @BeforeEach
    void playAsAnaAndClose() {
        data = root.resolve("data");
        file = data.resolve("sudoku.db");
        try (Lab lab = new Lab(data, Optional.of(Player.named("Ana")))) {
            lab.play(5);
        }
    }

    private String sql(String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement run = connection.createStatement()) {
            if (!run.execute(statement)) {
                return "";
            }
            try (ResultSet row = run.getResultSet()) {
                return row.next() ? row.getString(1) : "";
            }
        }
    }

    private void damage(long from, int bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            channel.write(ByteBuffer.wrap("x".repeat(bytes).getBytes(StandardCharsets.UTF_8)), from);
        }
    }

    private static String reasonOf(Lab lab) {
        return lab.storage.failure().orElseThrow().getMessage();
    }

    @Test
    void theFileIsMarkedAsOursAndUsesTheRollbackJournal() throws SQLException {
        assertThat(sql("PRAGMA application_id")).isEqualTo("1400202351");
        assertThat(sql("PRAGMA user_version")).isEqualTo("2");
        assertThat(sql("PRAGMA journal_mode")).isEqualTo("delete");
    }

    @Test
    void gamesPlayedWhileTheFolderIsGoneAreSavedWhenItIsBack() throws IOException {
        try (Lab lab = new Lab(data)) {
            lab.play(0);
            Files.move(data, root.resolve("away"));
            assertThat(lab.play(2)).isFalse();
            lab.session.begin(Lab.deal("classic-6", Level.EASY, 1));
            assertThat(lab.play(1)).isFalse();
            assertThat(reasonOf(lab)).contains("is gone");
            assertThat(lab.session.saving()).isEqualTo(GameSession.Saving.FAILING);
            assertThat(data).doesNotExist();

            Files.move(root.resolve("away"), data);
            assertThat(lab.storage.flush().join()).isTrue();
            assertThat(lab.session.hasUnsavedPlay()).isFalse();
            assertThat(lab.games()).hasSize(2).allMatch(game -> game.percentDone() > 0);
        }
    }

    @Test
    void aGameThatIsLeftAndOpenedAgainWhileSavingFailsKeepsItsMoves() throws SQLException {
        try (Lab lab = new Lab(data)) {
            String id = lab.session.gameId();
            sql("CREATE TRIGGER refuse BEFORE UPDATE ON game BEGIN SELECT RAISE(FAIL, 'no room'); END");
            assertThat(lab.play(2)).isFalse();
            lab.session.begin(Lab.deal("classic-6", Level.EASY, 1));

            lab.session.open(
                    lab.storage.read(sql -> new GameTable(sql).load(id)).join());
            assertThat(lab.session.game().snapshot().moves()).hasSize(7);

            sql("DROP TRIGGER refuse");
            assertThat(lab.play(1)).isTrue();
            assertThat(lab.games()).hasSize(2).first().returns(id, GameSummary::id);
            assertThat(lab.session.takeNotices()).isEmpty();
        }
    }

    @Test
    void damageThatShowsOnlyOnClosingDoesNotTakeTheOpenGameWithIt() throws Exception {
        // Play never reads this table's page, so only the check before a backup finds it.
        sql("CREATE TABLE unread (n)");
        long page = Long.parseLong(sql("SELECT rootpage FROM sqlite_master WHERE name = 'unread'"));
        damage((page - 1) * Long.parseLong(sql("PRAGMA page_size")), 100);

        try (Lab lab = new Lab(data)) {
            assertThat(lab.play(2)).isTrue();
            assertThat(lab.session.takeNotices()).isEmpty();
        }

        assertThat(data).isDirectoryContaining("glob:**/sudoku-damaged-*.db");
        try (Lab lab = new Lab(data)) {
            assertThat(lab.session.player().name()).isEqualTo("Ana");
            assertThat(lab.session.game().snapshot().moves()).hasSize(7);
        }
    }

    @Test
    void closingMakesAVanishedFolderAgainRatherThanLoseTheGame() throws IOException {
        try (Lab lab = new Lab(data)) {
            lab.play(0);
            Files.move(data, root.resolve("away"));
            lab.play(2);
        }
        try (Lab lab = new Lab(data)) {
            assertThat(lab.session.player().name()).isEqualTo("Ana");
            assertThat(lab.session.game().snapshot().moves()).hasSize(7);
        }
    }

    @Test
    void aFolderThatCannotBeMadeStillGivesAGame() {
        try (Lab lab = new Lab(file.resolve("inside-a-file"))) {
            assertThat(lab.play(3)).isFalse();
            assertThat(reasonOf(lab)).contains("inside-a-file", "cannot be made");
            assertThat(lab.session.game().snapshot().moves()).hasSize(3);
        }
    }

    @ParameterizedTest
    @CsvSource({"PRAGMA user_version = 99, newer version", "PRAGMA application_id = 5, not a Sudoku database"})
    void aFileThatIsNotForThisVersionIsLeftUntouched(String change, String reason) throws Exception {
        sql(change);
        byte[] before = Files.readAllBytes(file);
        try (Lab lab = new Lab(data)) {
            assertThat(lab.play(1)).isFalse();
            assertThat(reasonOf(lab)).contains(reason);
        }
        assertThat(file).hasBinaryContent(before);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4096})
    void aDamagedFileIsSetAsideAndTheBackupJoinsWhatWasPlayedSince(int damageFrom) throws IOException {
        damage(damageFrom, 30_000);
        byte[] damaged = Files.readAllBytes(file);
        try (Lab lab = new Lab(data, Optional.of(Player.named("ana")))) {
            assertThat(lab.play(1)).isTrue();
            assertThat(lab.session.takeNotices())
                    .singleElement()
                    .matches(notice -> notice.inEnglish().contains("set aside"));
        }
        try (Stream<Path> files = Files.list(data)) {
            assertThat(files.filter(each -> each.getFileName().toString().startsWith("sudoku-damaged-")))
                    .singleElement()
                    .satisfies(aside -> assertThat(aside).hasBinaryContent(damaged));
        }

        // The offer has outlived a run that made a backup of its own.
        try (Lab lab = new Lab(data)) {
            assertThat(lab.storage
                            .submit(database -> database.backups().onOffer())
                            .join())
                    .isPresent();
            new BackupOffer(lab.session).restore().join();
            assertThat(lab.results()).extracting(Result::playerName).containsExactly("Ana", "Ana");
            assertThat(lab.storage
                            .submit(database -> database.backups().onOffer())
                            .join())
                    .isEmpty();
        }
    }

    @Test
    void restoringNeverGivesOnePupilsGamesToAnother() throws IOException {
        Path shared = root.resolve("shared");
        playAsFirstPlayerRenamed(shared, "Ana");
        Files.writeString(shared.resolve("sudoku.db"), "damage ".repeat(200));
        playAsFirstPlayerRenamed(shared, "Ben");

        try (Lab lab = new Lab(shared)) {
            new BackupOffer(lab.session).restore().join();
            assertThat(lab.results()).extracting(Result::playerName).containsExactlyInAnyOrder("Ana", "Ben");
        }
    }

    private static void playAsFirstPlayerRenamed(Path folder, String name) {
        try (Lab lab = new Lab(folder)) {
            lab.play(1);
            Player renamed = lab.session.player().renamed(name);
            lab.session.playerWasRenamed(lab.storage
                    .write(sql -> new PlayerTable(sql).rename(renamed))
                    .join());
        }
    }

    @Test
    void aCopyTakenInTheMiddleOfAWriteIsReadAsItWasBefore() throws Exception {
        Path copy = root.resolve("copy.db");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement run = connection.createStatement()) {
            // With so small a cache, the change reaches the file before it is committed.
            run.execute("PRAGMA cache_size = 1");
            run.execute("BEGIN");
            run.execute("DELETE FROM result");
            run.execute("UPDATE game SET moves = hex(zeroblob(500000))");
            Files.copy(file, copy);
            Files.copy(data.resolve("sudoku.db-journal"), root.resolve("copy.db-journal"));
        }
        byte[] before = Files.readAllBytes(copy);

        List<Result> results = ReadOnlyDatabase.read(copy, Lab.folder(data), sql -> new ResultTable(sql).all());
        assertThat(results).hasSize(1);
        assertThat(copy).hasBinaryContent(before);
    }

    @Test
    void theBackupIsOfferedWhenTheFileHasBeenEmptied() throws IOException {
        Files.write(file, new byte[0]);
        try (Lab lab = new Lab(data)) {
            assertThat(lab.storage
                            .submit(database -> database.backups().onOffer())
                            .join())
                    .isPresent();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "moves = 'Z9=1'",
                "puzzle = puzzle || ' cage=A1A2:7'",
                "solution = '12'",
                "solution = x'00ff'",
                "level = 'fiendish'",
                "undo_position = 99"
            })
    void oneUnreadableGameHidesNoOther(String damage) throws SQLException {
        try (Lab lab = new Lab(data)) {
            lab.session.begin(Lab.deal("classic-6", Level.EASY, 1));
        }
        sql("UPDATE game SET " + damage + " WHERE variant_id = 'classic-6'");
        try (Lab lab = new Lab(data)) {
            assertThat(lab.session.game().snapshot().moves()).hasSize(5);
            assertThat(lab.session.takeNotices())
                    .singleElement()
                    .matches(notice -> notice.inEnglish().contains("cannot be read"));
            assertThat(lab.games()).hasSize(2);
        }
    }
}
