package sudoku.console.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Platform;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.school.ClassFolderTest;
import sudoku.play.school.TestSchool;
import sudoku.play.session.Deals;
import sudoku.play.session.Lab;
import sudoku.play.store.Player;

class StatsCommandTest {
    private static final CodedPuzzle CODED =
            ClassCode.create(VariantCatalog.builtIn().require("classic-4"), Level.EASY, new Random(1));

    @TempDir
    Path folder;

    private Shell shell;

    @BeforeEach
    void install() {
        shell = new Shell(folder, false);
    }

    @Test
    void aFolderIsSearchedAndDefaultNamesAreDifferentPeople() {
        solve(folder.resolve("lab/row 1/pc1"), "Player 1", false);
        solve(folder.resolve("lab/pc2"), "Player 1", false);
        ClassFolderTest.play(folder.resolve("lab/pc3"), "Eva", 3, Optional.empty());

        assertThat(shell.run("", "stats", folder.resolve("lab")).lines()).hasSize(2);
        assertThat(shell.run("", "stats --unfinished", folder.resolve("lab")).lines())
                .hasSize(3)
                .anyMatch(line -> line.startsWith("Eva\tclassic\t"));
        assertThat(shell.run("", "stats --format grid", folder.resolve("lab")).lines())
                .filteredOn(line -> line.startsWith("Player 1 ("))
                .hasSize(2);
    }

    @Test
    void aSchoolFolderGivesTodaysNamesAndTheClassLast() throws IOException {
        TestSchool school = TestSchool.in(folder);
        school.list("3A", "Ana Díaz\n");
        school.list("4B", "Ana Díaz\n");
        school.play(school.pupil("3A", "Ana Díaz"), 1, 99);
        school.play(school.pupil("4B", "Ana Díaz"), 2, 99);
        school.office().rename(school.pupil("4B", "Ana Díaz"), "Ana Gil");

        List<String> csv =
                shell.run("", "stats --format csv", school.folder().root()).lines();
        assertThat(csv).hasSize(3).first().asString().endsWith(",seen_before,class");
        assertThat(csv.get(2)).startsWith("Ana Gil,").endsWith(",4B");
        assertThat(shell.run("", "stats --class 3a --player", "ana diaz").lines())
                .singleElement()
                .asString()
                .endsWith("\t3A");
        assertThat(shell.run("", "stats --class 5C").err()).contains("The classes are 3A and 4B");
    }

    private static Path solve(Path data, String player, boolean withHint) {
        try (Lab lab = new Lab(data, Optional.of(Player.named(player)))) {
            lab.session.begin(Deals.of(CODED));
            if (withHint) {
                lab.session.game().countHint(Optional.empty());
            }
            lab.play(16);
        }
        return data.resolve("sudoku.db");
    }

    @Test
    void withNoDatabaseThereIsAHeaderAndNoFolderIsMade() {
        Shell.Outcome outcome = shell.run("", "stats --format csv");

        assertThat(outcome.out())
                .isEqualTo(
                        "\uFEFFplayer,variant,level,class_code,start,finish,time,checks,hints,assisted,mode,source,rank,seen_before\r\n");
        assertThat(shell.dataDir()).doesNotExist();
    }

    @Test
    void theCsvKeepsAFormulaAsTextAndIsTheSameInEveryLanguage() {
        solve(shell.dataDir(), "=1+1", true);
        solve(shell.dataDir(), "Bo", false);
        Shell.Outcome english = shell.run("", "stats --format csv --player =1+1");

        assertThat(english.lines()).hasSize(2);
        assertThat(english.lines().get(1))
                .startsWith("'=1+1,classic-4,easy," + CODED.code())
                .contains(",0,1,yes,solve,");
        assertThat(shell.run("", "stats --format csv --player =1+1 --lang pt")).isEqualTo(english);
        assertThat(shell.run("", "stats --format grid --lang es").out()).contains("Bo\n", "Clásico 4x4, Fácil");
    }

    @Test
    void oneCodeIsRankedAcrossMachinesWhoseFilesAreNotChanged() throws IOException {
        Path first = solve(folder.resolve("pc 1"), "Ana", true);
        Path second = solve(folder.resolve("pc 2"), "Bo", false);
        Path junk = Files.writeString(folder.resolve("junk.db"), "not a database, just some text of a fair length");
        byte[] before = Files.readAllBytes(first);

        Shell.Outcome outcome = shell.run(
                "",
                "stats --code",
                CODED.code().toLowerCase(Locale.ROOT),
                first,
                junk,
                second.getParent(),
                first.resolveSibling("sudoku-backup.db"));

        assertThat(outcome.lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("Bo\t").endsWith("pc 2\t1\tno"),
                        line -> assertThat(line).startsWith("Ana\t").endsWith("sudoku.db\t2\tno"));
        assertThat(outcome.err()).contains("junk.db");
        assertThat(outcome.status()).isEqualTo(2);
        assertThat(first).hasBinaryContent(before);
        assertThat(junk).exists();
    }

    @Test
    void aDecimalCommaComesWithSemicolons() {
        solve(shell.dataDir(), "Ana", false);

        assertThat(shell.run("", "stats --decimal-comma").lines())
                .satisfiesExactly(
                        headings -> assertThat(headings).contains("player;variant;level;"),
                        row -> assertThat(row).matches("Ana;classic-4;easy;.*;0:00:\\d\\d,\\d;0;0;no;solve;.*"));
        assertThat(shell.run("", "stats --decimal-comma --format grid").err()).contains("only for --format csv");
    }

    @Test
    void aSecondPupilOnOneLoginIsRankedButFlagged() {
        solve(shell.dataDir(), "Ana", true);
        solve(shell.dataDir(), "Bo", false);

        assertThat(shell.run("", "stats --code", CODED.code()).lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("Bo\t").endsWith("\t1\tyes"),
                        line -> assertThat(line).startsWith("Ana\t").endsWith("\t2\tno"));
        assertThat(shell.run("", "stats --format grid --code", CODED.code()).lines())
                .filteredOn(line -> line.endsWith("seen on this login before"))
                .singleElement()
                .asString()
                .contains("Bo");
    }

    @Test
    void wildcardsAreExpandedWhereTheShellLeavesThem() {
        Path first = solve(folder.resolve("pc[1]"), "Ana", false);
        Path second = solve(folder.resolve("PC2"), "Bo", false);
        solve(folder.resolve("teacher"), "Cy", false);

        assertThat(Wildcards.expand(folder + "\\pc*\\sudoku.d?", Platform.WINDOWS))
                .containsExactly(second, first);
        assertThat(shell.run("", "stats", folder + "/*c[1]/sudoku.db").lines())
                .singleElement()
                .asString()
                .startsWith("Ana");
        assertThat(shell.run("", "stats", folder + "/lab*/sudoku.db").err()).contains("No file matches");
    }

    @Test
    void aShareThatIsNotMountedIsNotTakenForAClassThatNeverPlayed() throws IOException {
        Files.writeString(folder.resolve("sudoku.properties"), "required-dir=data");

        Shell.Outcome outcome = shell.run("", "stats");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("the administrator requires");
    }
}
