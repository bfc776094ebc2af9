package sudoku.play.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodeOptions;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.puzzle.Level;
import sudoku.play.plugin.VariantCatalog;

/** Several of the system's users with one data folder. */
class SharedLoginsTest {
    private final String realLogin = System.getProperty("user.name");

    @TempDir
    Path data;

    @AfterEach
    void logBackIn() {
        System.setProperty("user.name", realLogin);
    }

    private Lab logIn(String login) {
        System.setProperty("user.name", login);
        return new Lab(data);
    }

    @Test
    void eachLoginIsItsOwnPupilAndIsNotBlamedForAnothersGame() {
        for (String login : List.of("first", "ben", "first", "ben")) {
            try (Lab lab = logIn(login)) {
                assertThat(lab.session.player().name()).isEqualTo(login.equals("ben") ? "ben" : "Player 1");
                assertThat(lab.play(1)).isTrue();
                assertThat(lab.results())
                        .noneMatch(
                                result -> result.seenBefore() || result.help().isAssisted());
            }
        }
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void whoeverMayWriteInTheFolderMayWriteItsDatabases() throws IOException {
        Files.setPosixFilePermissions(data, PosixFilePermissions.fromString("rwxrwx---"));
        try (Lab lab = logIn("first")) {
            assertThat(lab.play(1)).isTrue();
        }

        for (String name : List.of("sudoku.db", "sudoku-backup.db")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data.resolve(name))))
                    .startsWith("rw-rw-")
                    .endsWith("--");
        }
    }

    @Test
    void aCodeWithHintsOffForbidsThemUntilItIsSolved() {
        CodedPuzzle coded = ClassCode.create(
                VariantCatalog.builtIn().require("classic-4"),
                new CodeOptions(PuzzleOrder.at(Level.EASY), true),
                new Random(1));
        try (Lab lab = new Lab(data)) {
            lab.session.begin(Deals.of(coded));
            assertThat(lab.play(1)).isTrue();
        }
        try (Lab lab = new Lab(data)) {
            assertThat(lab.session.hints().areAllowed()).isFalse();
            assertThat(lab.play(16)).isTrue();
            assertThat(lab.session.hints().areAllowed()).isTrue();
        }
    }
}
