package sudoku.play.school;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.play.school.ClassFolderTest.CODED;
import static sudoku.play.school.ClassFolderTest.play;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.game.Help;
import sudoku.play.classlist.ClassList;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.session.Lab;
import sudoku.play.stats.CsvNotation;
import sudoku.play.stats.SourcedResult;
import sudoku.play.store.Category;
import sudoku.play.store.Player;
import sudoku.play.store.Result;

/** What the Class window shows, without the window. */
class ClassViewTest {
    private static final Assignment LESSON = new Assignment.OfCode(CODED.code());
    private static final Instant START = Instant.parse("2026-03-02T09:00:00Z");
    private static final Assignment DAY = new Assignment.OfDay(LocalDate.of(2026, 3, 2), ZoneOffset.UTC);

    @TempDir
    Path root;

    @AfterEach
    void speakEnglish() {
        Language.use(Language.ENGLISH);
    }

    private ClassView view(String... classList) {
        return ClassView.read(
                new ClassFolder(root, Lab.folder(root.resolve("teacher"))),
                () -> List.of(classList),
                Clock.systemUTC());
    }

    private static Result game(int minute, int seconds, boolean solved, Help help) {
        Instant start = START.plusSeconds(60L * minute);
        return new Result(
                "game" + minute,
                "",
                new Category("classic", "Classic", "easy", "solve"),
                CODED.code(),
                start,
                solved ? start.plusSeconds(seconds) : null,
                Duration.ofSeconds(seconds),
                help,
                true);
    }

    private static ClassFolder.Seat seat(String name, Result... games) {
        return new ClassFolder.Seat("pc", name, List.of(games), Map.of(), false, false);
    }

    private void change(String place, String statement) throws SQLException {
        try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + root.resolve(place + "/sudoku.db"));
                Statement sql = other.createStatement()) {
            sql.execute(statement);
        }
    }

    @Test
    void onlyRightDigitsThatAreNotUndoneAreProgress() {
        play(root.resolve("pc"), "Ana", 23, Optional.empty());
        try (Lab lab = new Lab(root.resolve("pc"))) {
            lab.play(1);
            Game game = lab.session.game();
            game.undo();
            lab.storage.flush().join();
            assertThat(view().rows(LESSON)).map(PupilRow::percent).containsExactly(50);

            game.position()
                    .digits()
                    .cellsWith(0)
                    .forEach(cell ->
                            game.play(Edits.enter(cell, game.deal().solution().get(cell) % 9 + 1, true)));
            assertThat(game.percentDone()).isEqualTo(100);
        }

        assertThat(view().rows(LESSON)).map(PupilRow::percent).containsExactly(50);
    }

    @Test
    void theTeacherIsNoPupilUnlessTheClassListSaysSo() {
        play(root.resolve("teacher"), "Eva", 5, Optional.empty());
        play(root.resolve("teacher"), "Ms Lee", 81, Optional.empty());
        play(root.resolve("pc"), "Ana", 5, Optional.empty());
        ClassView view = view();

        assertThat(view.rows(LESSON)).map(PupilRow::name).containsExactly("Ana", "Eva");
        assertThat(view.summaryOf(view.rows(LESSON)))
                .map(Words::say)
                .containsExactly("Pupils: 2. Solved: 0. Playing: 2. Not started: 0.", "You are not counted (Ms Lee).");
        assertThat(view("ms lee").rows(LESSON)).map(PupilRow::name).containsExactly("Ana", "Eva", "Ms Lee");
    }

    @Test
    void aTeacherWithALoginOfTheirOwnIsKnownOnOtherMachines() throws SQLException {
        play(root.resolve("whiteboard"), "Player 1", 0, Optional.empty());
        for (String pupil : List.of("Ana", "Ben")) {
            play(root.resolve(pupil), pupil, 1, Optional.empty());
            change(pupil, "UPDATE login SET name = 'a pupil'");
        }

        assertThat(view().rows(LESSON)).map(PupilRow::name).containsExactly("Ana", "Ben");
    }

    @Test
    void longNamesThatStartAlikeAreTwoPupilsAndLookIt() {
        String start = "Maria Eduarda dos Santos Albuquerque de Oliveira ";
        List<String> names = ClassList.parse(start + "Lima\n" + start + "Souza\n" + start + "Souza")
                .names();
        play(root.resolve("pc"), names.get(0), 81, Optional.empty());
        play(root.resolve("pc"), names.get(1), 1, Optional.empty());

        assertThat(view(names.toArray(String[]::new)).rows(LESSON))
                .map(row -> row.name() + " " + row.standing())
                .containsExactly(start + "Lima SOLVED", start + "Souza PLAYING", start + "Souza (2) NOT_STARTED");
        assertThat(names)
                .map(name -> Player.shortened(name, 14))
                .containsExactly("Maria...a Lima", "Maria...Souza", "Maria...za (2)");
    }

    @Test
    void aCopiedGameCountsAsInStats() throws IOException, SQLException {
        play(root.resolve("pc1"), "Player 1", 5, Optional.empty());
        for (String copy : List.of("backup", "renamed")) {
            Files.copy(
                    root.resolve("pc1/sudoku.db"),
                    Files.createDirectory(root.resolve(copy)).resolve("sudoku.db"));
        }
        change("renamed", "UPDATE player SET name = 'Ana'");
        change("pc1", "UPDATE result SET elapsed_ms = elapsed_ms + 5000");
        List<SourcedResult> inStats = SourcedResult.withoutCopies(Stream.of("backup", "pc1", "renamed")
                .flatMap(place -> SourcedResult.in(root.resolve(place), Lab.folder(root), fault -> {}).stream())
                .toList());

        assertThat(view().rows(LESSON)).map(PupilRow::place).containsExactly("pc1");
        assertThat(inStats)
                .map(SourcedResult::source)
                .containsExactly(root.resolve("pc1").toString());
    }

    @Test
    void everyColumnCountsTheSameHints() {
        ClassFolder.Seat ana = seat(
                "Ana",
                game(0, 30, false, new Help(0, 2, false, false, List.of("naked-pair"))),
                game(1, 30, true, new Help(1, 1, false, false, List.of("naked-pair"))),
                game(5, 30, false, new Help(0, 1, true, false, List.of("naked-pair"))));
        List<PupilRow> ofCode = PupilRow.of(List.of(ana), List.of(), LESSON);
        List<PupilRow> ofDay = PupilRow.of(List.of(ana), List.of(), DAY);

        assertThat(PupilTexts.help(ofCode.get(0))).startsWith("3 hints, 1 check, seen");
        assertThat(PupilTexts.hinted(ofCode.get(0))).isEqualTo("Naked pair ×2, Other");
        assertThat(StickingPoint.of(ofCode)).map(StickingPoint::hints).containsExactly(2);
        assertThat(PupilTexts.help(ofDay.get(0))).startsWith("4 hints");
        assertThat(PupilTexts.hinted(ofDay.get(0))).isEqualTo("Naked pair ×3, Other");
    }

    @Test
    void aPupilWhoHasSolvedOneAndPlaysAnotherIsCountedOnce() {
        List<PupilRow> rows = PupilRow.of(
                List.of(seat("Ana", game(0, 30, true, Help.NONE), game(5, 9, false, Help.NONE))), List.of("Ben"), DAY);

        assertThat(Words.say(view().summaryOf(rows).get(0)))
                .isEqualTo("Pupils: 2. Solved: 0. Playing: 1. Not started: 1.");
    }

    @Test
    void thoseWithNoTimeComeLastEitherWay() {
        List<PupilRow> rows = PupilRow.of(
                List.of(
                        seat("Slow", game(0, 90, true, Help.NONE)),
                        seat("Fast", game(0, 30, true, Help.NONE)),
                        seat("Busy", game(0, 5, false, Help.NONE))),
                List.of("Away"),
                LESSON);

        assertThat(rows.stream().sorted(PupilRow.byTime(false)))
                .map(PupilRow::name)
                .containsExactly("Fast", "Slow", "Busy", "Away");
        assertThat(rows.stream().sorted(PupilRow.byTime(true)))
                .map(PupilRow::name)
                .containsExactly("Slow", "Fast", "Busy", "Away");
    }

    @Test
    void theLatestAssignmentShowsUntilTheTeacherPicksOne() {
        play(root.resolve("pc"), "Ana", 1, Optional.empty());
        ClassView view = view();
        Assignment today = view.assignments().get(1);

        assertThat(view.toShow(Optional.empty())).contains(LESSON);
        assertThat(view.toShow(Optional.of(today))).contains(today);
        assertThat(view.toShow(Optional.of(new Assignment.OfCode("GONE")))).contains(LESSON);
    }

    @Test
    void theExportIsInTheTeachersLanguageWithDatesAndWhatWasSeenBefore() {
        List<PupilRow> rows = PupilRow.of(List.of(seat("Ana", game(0, 90, true, Help.NONE))), List.of("Ben"), LESSON);
        Language.use(Language.SPANISH);

        assertThat(PupilTexts.csv(rows, Category::variantId, ZoneOffset.ofHours(1), CsvNotation.DECIMAL_COMMA)
                        .lines())
                .satisfiesExactly(
                        headings -> assertThat(headings)
                                .startsWith("\uFEFFAlumno;Carpeta;")
                                .contains(";Visto antes;Inicio;Fin;"),
                        ana -> assertThat(ana)
                                .isEqualTo("Ana;pc;Resuelto;100;0:01:30,0;0;0;no;classic;" + CODED.code()
                                        + ";1;;sí;2026-03-02 10:00:00;2026-03-02 10:01:30;"),
                        ben -> assertThat(ben).isEqualTo("Ben;;Sin empezar;0;;;;;;;0;;;;;"));
    }
}
