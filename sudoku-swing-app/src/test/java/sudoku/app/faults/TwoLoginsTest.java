package sudoku.app.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.app.BesideTheWindow;
import sudoku.play.school.TestSchool;
import sudoku.play.session.Lab;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.testkit.Finished;

/** Two real users, with a group each and one in common, play in one data folder. Only root can become them. */
@BesideTheWindow
class TwoLoginsTest {
    private static final int ANA = 60001;
    private static final int BEN = 60002;
    private static final int CLASS = 60003;
    private static final int TEACHERS = 60004;

    private static Path scratch;
    private static String classPath;

    private Path data;

    /** The build's own folders may be closed to other users. */
    @BeforeAll
    static void copyTheProgram(@TempDir Path folder) throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root") && Finished.canRun("setpriv"));
        scratch = folder;
        List<String> copies = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (!entry.isEmpty() && Files.exists(Path.of(entry))) {
                copies.add(folder.resolve("part-" + copies.size()).toString());
                Finished.run(folder, "cp", "-rL", entry, copies.get(copies.size() - 1))
                        .succeeded();
            }
        }
        classPath = String.join(File.pathSeparator, copies);
        Finished.run(folder, "chmod", "-R", "a+rX", folder).succeeded();
        Files.setAttribute(folder, "unix:mode", 01777);
    }

    private void makeFolder(String mode) throws IOException {
        data = Files.createTempDirectory(scratch, "data");
        Files.setAttribute(data, "unix:gid", CLASS);
        Files.setAttribute(data, "unix:mode", Integer.parseInt(mode, 8));
    }

    private Copy logIn(int user) throws IOException {
        Copy copy = start(user, "" + CLASS);
        copy.run("open", data);
        return copy;
    }

    private Copy start(int user, String groups) throws IOException {
        return new Copy(
                scratch,
                List.of("setpriv", "--reuid=" + user, "--regid=" + user, "--groups=" + groups),
                List.of("-Duser.name=u" + user, "-cp", classPath));
    }

    private void play(Copy copy) throws IOException {
        copy.run("move", 1);
        copy.run("quit", "");
        assertThat(copy.closedWithEverythingSaved).as("%s", copy.notices).isTrue();
    }

    private List<String> factsIn(String name) {
        return ReadOnlyDatabase.read(data.resolve(name), Lab.folder(scratch), Facts::in);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1777", "0770", "1770", "2770"})
    void eachSavesBacksUpAndRestoresTheOthersFiles(String mode) throws IOException {
        makeFolder(mode);
        try (Copy ana = logIn(ANA)) {
            play(ana);
            try (Copy ben = logIn(BEN)) {
                play(ben);
                assertThat(ben.notices).isEmpty();
                assertThat(factsIn("sudoku-backup.db")).containsAll(ana.saved).containsAll(ben.saved);

                // Ana's next run finds the loss and owns the offer. Then Ben finds damage, and restores.
                Files.write(data.resolve("sudoku.db"), new byte[0]);
                ana.run("open", data);
                play(ana);
                Files.writeString(data.resolve("sudoku.db"), "damage ".repeat(200));
                ben.run("open", data);
                ben.run("restore", "");
                play(ben);

                ana.notices.clear();
                ana.run("open", data);
                play(ana);
                assertThat(ana.notices).isEmpty();
                List<String> backedUp = factsIn("sudoku-backup.db");
                assertThat(ana.saved).allMatch(fact -> Facts.hold(backedUp, fact));
                assertThat(ben.saved).allMatch(fact -> Facts.hold(backedUp, fact));
                assertThat(data).isDirectoryNotContaining("glob:**.tmp*").isDirectoryNotContaining("glob:**.log");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1777", "0770"})
    void aLoginThatDiesInTheMiddleOfAWriteLocksNobodyOut(String mode) throws IOException {
        makeFolder(mode);
        try (Copy ana = logIn(ANA)) {
            ana.run("move", 1);
            ana.runUntilItDies("die-writing");
            assertThat(data.resolve("sudoku.db-journal")).isNotEmptyFile();

            try (Copy ben = logIn(BEN)) {
                play(ben);
                assertThat(ben.notices).isEmpty();
            }
            assertThat(factsIn("sudoku-backup.db")).containsAll(ana.saved).noneMatch(fact -> fact.contains("half"));
        }
    }

    /** The folders have the rights that the manual gives. Ana and Ben are pupils here, and two more users are teachers. */
    @Test
    void inASchoolFolderOnlyTeachersChangeClassesAndAnyLoginOpensAPupil() throws IOException {
        makeFolder("1777");
        TestSchool school = TestSchool.in(data);
        Files.setAttribute(school.folder().classes(), "unix:gid", TEACHERS);
        Files.setAttribute(school.folder().classes(), "unix:mode", 02775);
        Files.setAttribute(Files.createDirectory(school.folder().pupils()), "unix:gid", CLASS);
        Files.setAttribute(school.folder().pupils(), "unix:mode", 02770);
        Set<String> saved = new HashSet<>();
        for (int user : List.of(ANA, BEN)) {
            try (Copy pupil = start(user, "" + CLASS)) {
                pupil.run("seat", data.resolve("pc" + user));
                play(pupil);
                pupil.run("teach", data);
                assertThat(pupil.notices).singleElement().asString().startsWith("false The change was not finished");
                saved.addAll(pupil.saved);
            }
        }
        for (int user : List.of(TEACHERS + 1, TEACHERS + 2)) {
            try (Copy teacher = start(user, CLASS + "," + TEACHERS)) {
                teacher.run("open", data.resolve("pc" + user));
                teacher.run("teach", data);
                assertThat(teacher.notices).containsExactly("true 3A");
            }
        }
        List<String> stored = factsIn("share/pupils/" + SchoolFaultsTest.PUPIL.id() + "/sudoku.db");
        assertThat(saved).isNotEmpty().allMatch(fact -> Facts.hold(stored, fact));
    }

    @Test
    void aBackupThatCannotBeReplacedIsToldAndLeavesNothingBehind() throws IOException {
        makeFolder("1777");
        try (Copy ana = logIn(ANA)) {
            play(ana);
        }
        Files.setAttribute(data.resolve("sudoku-backup.db"), "unix:mode", 0644);

        try (Copy ben = logIn(BEN)) {
            play(ben);
            assertThat(ben.notices).singleElement().asString().contains("No backup could be made", "sudoku-backup.db");
        }
        assertThat(data).isDirectoryNotContaining("glob:**.tmp*");
    }
}
