package sudoku.play.school;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Lab;
import sudoku.play.stats.CsvNotation;
import sudoku.play.store.Category;
import sudoku.play.store.Database;
import sudoku.play.store.Player;
import sudoku.play.store.Result;
import sudoku.testkit.Checkout;

public class ClassFolderTest {
    public static final CodedPuzzle CODED =
            ClassCode.create(VariantCatalog.builtIn().require("classic"), Level.EASY, new Random(1));

    private static final Assignment LESSON = new Assignment.OfCode(CODED.code());

    @TempDir
    Path root;

    /** Plays so many moves of the class's puzzle in a pupil's own data folder, after a hint if a technique is named. */
    public static void play(Path data, String name, int moves, Optional<Technique> hinted) {
        try (Lab lab = new Lab(data, Optional.of(Player.named(name)))) {
            if (moves > 0) {
                lab.session.open(lab.session.gameOfCode(CODED).join());
                hinted.ifPresent(technique -> lab.session.game().countHint(Optional.of(technique.id())));
                assertThat(lab.play(moves)).isTrue();
            }
        }
    }

    private ClassFolder folder() {
        return new ClassFolder(root, Lab.folder(root.resolve("teacher")));
    }

    private static List<String> rows(ClassFolder folder, String... classList) {
        return PupilRow.of(folder.read().seats(), List.of(classList), LESSON).stream()
                .map(row ->
                        row.name() + " " + row.place().replace('\\', '/') + " " + row.standing() + " " + row.percent())
                .toList();
    }

    @Test
    void showsEachPupilAndFollowsTheirMoves() {
        play(root.resolve("5b/ana"), "Ana", 81, Optional.empty());
        play(root.resolve("5b/ben"), "Ben", 23, Optional.empty());
        play(root.resolve("pc7"), "Player 1", 0, Optional.empty());
        play(root.resolve("pc8"), "Player 1", 0, Optional.empty());
        play(root.resolve("pc9"), "ana", 0, Optional.empty());
        ClassFolder folder = folder();

        assertThat(rows(folder, "Ben", "Eva"))
                .containsExactly(
                        "Ana 5b/ana SOLVED 100",
                        "Ben 5b/ben PLAYING 50",
                        "Eva  NOT_STARTED 0",
                        "Player 1 pc7 NOT_STARTED 0",
                        "Player 1 pc8 NOT_STARTED 0");
        play(root.resolve("5b/ben"), "Ben", 81, Optional.empty());
        assertThat(rows(folder)).contains("Ben 5b/ben SOLVED 100");
    }

    @Test
    void aCopiedDataFolderIsNoSecondPupil() throws IOException {
        play(root.resolve("pc1"), "Ana", 23, Optional.empty());
        play(root.resolve("pc2"), "Player 1", 23, Optional.empty());
        for (String place : List.of("pc1", "pc2")) {
            Files.copy(
                    Database.fileIn(root.resolve(place)),
                    Database.fileIn(Files.createDirectory(root.resolve(place + " - Copy"))));
        }
        play(root.resolve("pc1"), "Ana", 81, Optional.empty());

        assertThat(rows(folder())).containsExactly("Ana pc1 SOLVED 100", "Player 1 pc2 PLAYING 50");
    }

    @Test
    void namesADamagedFileShowsTheRestAndWaitsForNoLock() throws Exception {
        play(root.resolve("ana"), "Ana", 81, Optional.empty());
        Path damaged = Files.writeString(
                Files.createDirectory(root.resolve("ben")).resolve("sudoku.db"), "not a database ".repeat(99));
        Path locked = root.resolve("ana/sudoku.db");
        byte[] before = Files.readAllBytes(locked);

        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + locked);
                Statement sql = other.createStatement()) {
            sql.execute("BEGIN EXCLUSIVE");
            ClassFolder.Roll roll = folder().read();

            assertThat(roll.seats()).map(ClassFolder.Seat::name).containsExactly("Ana");
            assertThat(roll.problems())
                    .singleElement()
                    .satisfies(problem -> assertThat(problem.inEnglish()).contains(damaged.toString()));
        }
        assertThat(locked).hasBinaryContent(before);
    }

    @Test
    void readsAReleasedDatabase() throws IOException {
        Path released = Checkout.root().resolve("sudoku-swing-app/src/test/resources/sudoku/app/released/1/sudoku.db");
        Path copy =
                Files.copy(released, Files.createDirectory(root.resolve("old")).resolve("sudoku.db"));

        ClassFolder.Roll roll = folder().read();

        assertThat(roll.problems()).isEmpty();
        assertThat(roll.seats())
                .flatMap(ClassFolder.Seat::results)
                .anyMatch(Result::isSolved)
                .anyMatch(result -> !result.isSolved());
        assertThat(copy).hasSameBinaryContentAs(released);
    }

    @Test
    void findsWhereMostPupilsGotStuckAndExportsNamesAsText() {
        play(root.resolve("a"), "=Ana", 1, Optional.of(Technique.X_WING));
        play(root.resolve("b"), "Ben", 1, Optional.of(Technique.NAKED_PAIR));
        play(root.resolve("c"), "Cy", 1, Optional.of(Technique.X_WING));
        List<PupilRow> rows = PupilRow.of(folder().read().seats(), List.of(), LESSON);

        assertThat(StickingPoint.of(rows))
                .containsExactly(
                        new StickingPoint(Technique.X_WING, 2, List.of("=Ana", "Cy")),
                        new StickingPoint(Technique.NAKED_PAIR, 1, List.of("Ben")));
        assertThat(PupilTexts.csv(rows, Category::variantId, ZoneOffset.UTC, CsvNotation.DECIMAL_POINT))
                .contains("'=Ana,a,Playing,2,", CODED.code() + ",0,X-Wing");
    }
}
