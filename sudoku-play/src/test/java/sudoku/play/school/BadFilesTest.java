package sudoku.play.school;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.play.school.ClassFolderTest.play;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.text.Message;
import sudoku.play.config.DataFolder;
import sudoku.play.session.Lab;
import sudoku.play.stats.SourcedResult;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.testkit.SharedData;

/** One pupil's file never stops the Class window or {@code stats} for the others. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BadFilesTest {
    @TempDir
    Path root;

    private DataFolder teacher;
    private ClassFolder folder;
    private Path bens;

    @BeforeEach
    void twoPupilsPlay() {
        play(root.resolve("ana"), "Ana", 81, Optional.empty());
        play(root.resolve("ben"), "Ben", 23, Optional.empty());
        bens = root.resolve("ben/sudoku.db");
        teacher = Lab.folder(root.resolve("teacher"));
        folder = new ClassFolder(root, teacher);
    }

    private List<String> rows() {
        return PupilRow.of(folder.read().seats(), List.of(), new Assignment.OfCode(ClassFolderTest.CODED.code()))
                .stream()
                .map(row -> row.name() + ": " + PupilTexts.standing(row))
                .toList();
    }

    private List<String> faultsInWindow() {
        return folder.read().problems().stream().map(Message::inEnglish).toList();
    }

    private List<String> faultsInStats() {
        List<String> faults = new ArrayList<>();
        SourcedResult.in(bens, teacher, fault -> faults.add(fault.inEnglish()));
        return faults;
    }

    @ParameterizedTest
    @ValueSource(strings = {"sudoku.db", "sudoku.db-journal", "sudoku.db-wal"})
    @DisabledOnOs(OS.WINDOWS)
    void aPipeIsNamedAndItsPupilsLastRowIsMarked(String name) throws Exception {
        folder.read();
        Path pipe = bens.resolveSibling(name);
        byte[] whole = Files.readAllBytes(bens);
        Files.deleteIfExists(pipe);
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();

        assertThat(rows()).containsExactly("Ana: Solved", "Ben: Unsure: Playing, 50%");
        assertThat(faultsInWindow())
                .isEqualTo(faultsInStats())
                .singleElement()
                .asString()
                .contains(pipe + " is a folder, a pipe");

        Files.delete(pipe);
        Files.write(bens, whole);
        assertThat(rows()).containsExactly("Ana: Solved", "Ben: Playing, 50%");
    }

    @ParameterizedTest
    @ValueSource(strings = {"sudoku.db", "sudoku.db-journal"})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "the file would really take 3 GB")
    void aHugeFileIsNamedAndNotCopied(String name) throws IOException {
        try (RandomAccessFile huge =
                new RandomAccessFile(bens.resolveSibling(name).toFile(), "rw")) {
            huge.setLength(3_000_000_000L);
        }

        assertThat(rows()).containsExactly("Ana: Solved");
        assertThat(faultsInWindow()).singleElement().asString().contains(name + " is larger than 250 MB");
        assertThat(SourcedResult.in(bens, teacher, fault -> {})).hasSize(1);
    }

    @Test
    void noBadByteStopsTheOthers() throws IOException {
        byte[] whole = Files.readAllBytes(bens);
        Random random = new Random(1);
        int named = 0;
        for (int round = 0; round < Integer.getInteger("sudoku.bytes", 150); round++) {
            byte[] bytes = whole.clone();
            int place = random.nextInt(bytes.length);
            // Most of a small database is unused zeros.
            while (bytes[place] == 0) {
                place = random.nextInt(bytes.length);
            }
            bytes[place] = (byte) random.nextInt();
            Files.write(bens, bytes);
            folder = new ClassFolder(root, teacher);

            assertThat(rows()).as("byte %d", place).contains("Ana: Solved");
            assertThat(faultsInStats()).allMatch(fault -> fault.contains(bens.toString()));
            named += faultsInWindow().size();
        }
        assertThat(named).isPositive();
    }

    @Test
    void aFileWithABadByteIsNamedAndGivesWhatItStillCan() throws IOException {
        Files.write(bens, Files.readAllBytes(SharedData.file("misread/one-bad-byte.db")));

        assertThat(faultsInWindow())
                .isEqualTo(faultsInStats())
                .singleElement()
                .asString()
                .contains(bens + " is damaged");
        assertThat(rows()).contains("Ana: Solved");
        assertThat(SourcedResult.in(bens, teacher, fault -> {})).hasSize(2);
    }

    /** A copy is accepted only if the stamps before and after it are equal. */
    @Test
    void twoWritesNeverShareAStampAndHalfAWriteIsRolledBack() throws SQLException {
        List<Optional<String>> stamps = new ArrayList<>();
        try (Connection pupil = DriverManager.getConnection("jdbc:sqlite:" + bens);
                Statement sql = pupil.createStatement()) {
            sql.execute("PRAGMA cache_size = 1");
            for (int write = 0; write < 2; write++) {
                sql.execute("BEGIN");
                sql.execute("UPDATE player SET name = 'Half'");
                // More than the cache holds, so that the change reaches the file before the commit.
                sql.execute("UPDATE game SET moves = hex(zeroblob(200000))");
                assertThat(bens.resolveSibling("sudoku.db-journal")).exists();
                stamps.add(ReadOnlyDatabase.stampOf(bens, teacher));
                assertThat(rows()).containsExactly("Ana: Solved", "Ben: Playing, 50%");
                sql.execute("ROLLBACK");
            }
        }
        assertThat(stamps).doesNotHaveDuplicates().allMatch(Optional::isPresent);
    }
}
