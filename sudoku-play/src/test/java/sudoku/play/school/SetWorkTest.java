package sudoku.play.school;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.api.Variant;
import sudoku.engine.board.Symbols;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Message;
import sudoku.play.classlist.ClassList;
import sudoku.play.config.Language;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.LearningPath.Lesson;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Lab;
import sudoku.play.session.Preferences;
import sudoku.play.stats.CsvNotation;
import sudoku.play.store.GameTable;
import sudoku.play.store.SavedGame;

class SetWorkTest {
    private static final List<Variant> VARIANTS = VariantCatalog.builtIn().variants();
    private static final ZoneId ZONE = ZoneId.systemDefault();

    private TestSchool school;

    @BeforeEach
    void makeTheSchool(@TempDir Path scratch) throws IOException {
        Language.use(Language.ENGLISH);
        school = TestSchool.in(scratch);
        school.list("3A", "Name,Group\nAna Díaz,Red\nBen Cole,Blue\nAna Díaz,Blue\n");
        school.list("4º B", "José Gil\nAna Díaz\n");
    }

    private SetWork set(boolean oneEach, List<Lesson> lessons) {
        WorkOrder order = new WorkOrder(
                "Week 1",
                Optional.of(LocalDate.of(2020, 1, 10)),
                VariantCatalog.builtIn().require("classic"),
                2,
                Map.of("", Level.BEGINNER, "Blue", Level.EASY),
                oneEach,
                true,
                true,
                false,
                false,
                lessons);
        return school.office()
                .set("3A", order.make(school.roster().requireClass("3A"), 7, Instant.parse("2020-01-03T09:00:00Z")));
    }

    private static void open(Lab lab, String code) {
        lab.session.open(lab.session.gameOfCode(ClassCode.open(code, VARIANTS)).join());
    }

    private ClassWatch watch() {
        return new ClassWatch(school.desk("staff"), school.machine("staff").data());
    }

    @Test
    void eachGroupGetsItsLevelAndTheSamePuzzlesOrOneEach() {
        List<Pupil> pupils = school.roster().requireClass("3A").pupils();
        SetWork same = set(false, List.of());
        assertThat(school.desk("pc").workOf("3A", fault -> {})).containsExactly(same);
        assertThat(same.codesOf(pupils.get(1)))
                .isEqualTo(same.codesOf(pupils.get(2)))
                .isEqualTo(same.codesOf(new Pupil(Pupil.newId(), "Newcomer", "Blue", "3A")));
        assertThat(pupils)
                .map(pupil -> ClassCode.open(same.codesOf(pupil).get(0), VARIANTS)
                        .generated()
                        .level())
                .containsExactly(Level.BEGINNER, Level.EASY, Level.EASY);
        assertThat(pupils).flatMap(set(true, List.of())::codesOf).hasSize(6).doesNotHaveDuplicates();
    }

    @Test
    void itWaitsForThePupilAndOpensAsTheTeacherChose() {
        SetWork work = set(false, List.of(Lesson.RULES));
        Pupil ben = school.pupil("3A", "Ben Cole");
        try (Lab lab = school.seat("pc", ben)) {
            Preferences preferences = lab.session.preferences();
            open(lab, work.codesOf(ben).get(0));
            assertThat(preferences.symbols()).isEqualTo(Symbols.PICTURES);
            assertThat(preferences.isOn(Preferences.Switch.SIMPLE_VIEW)).isTrue();
            assertThat(preferences.isOn(Preferences.Switch.SHOW_CLOCK)).isFalse();
            assertThat(lab.session.hints().areAllowed()).isFalse();
            lab.play(99);
            assertThat(WaitingWork.of(
                            List.of(work), ben, lab.session.solvedCodes().join(), new LearningPath(preferences)))
                    .containsExactly(new WaitingWork(
                            work, List.of(Lesson.RULES), work.codesOf(ben).subList(1, 2), 3));
            lab.session.begin(Lab.deal("classic", Level.EASY, 3));
            assertThat(preferences.symbols()).isEqualTo(Symbols.NUMBERS);
            assertThat(preferences.isOn(Preferences.Switch.SIMPLE_VIEW)).isFalse();
        }
    }

    @Test
    void theTeacherSeesWhoIsDoneAndWhoIsStuckAndReadsOnlyWhatChanged() {
        SetWork work = set(false, List.of());
        Pupil ben = school.pupil("3A", "Ben Cole");
        Pupil ana = school.pupil("3A", "Ana Díaz");
        try (Lab lab = school.seat("pc", ben)) {
            for (String code : work.codesOf(ben)) {
                open(lab, code);
                lab.play(99);
            }
        }
        ClassWatch watch = watch();
        watch.read("3A");
        try (Lab lab = school.seat("pc", ana)) {
            open(lab, work.codesOf(ana).get(0));
            Game game = lab.session.game();
            game.resume();
            game.puzzle().givens().cellsWith(0).stream()
                    .limit(3)
                    .forEach(cell ->
                            game.play(Edits.enter(cell, game.deal().solution().get(cell) % 9 + 1, true)));
        }
        SetWork parsed = watch.read("3A").work().get(0);
        ClassRegister register = watch.read("3A");
        assertThat(register.work().get(0)).isSameAs(parsed);
        assertThat(watch.filesRead()).isEqualTo(2);
        List<WorkProgress> progress = register.progress(Optional.of(work), Clock.system(ZONE));
        assertThat(progress)
                .map(WorkProgress::state)
                .containsExactly(WorkProgress.State.STUCK, WorkProgress.State.NOT_STARTED, WorkProgress.State.DONE);
        assertThat(progress.get(0).whyStuck()).contains("3 wrong digits");
        assertThat(watch.boardOf(ana, Optional.empty()).orElseThrow().moves()).hasSize(3);
        assertThat(register.termAsCsv(ZONE, CsvNotation.DECIMAL_POINT))
                .contains(
                        "Pupil,Group,Week 1,Week 1 (%),Week 1 (Hints)",
                        "Ana Díaz (2),Blue,Not started,0,0", "Done late");
        assertThat(register.podium(work.codesOf(ben).get(0)))
                .map(place -> place.entry().result().playerName())
                .containsExactly("Ben Cole");
        assertThat(register.pupils().get(2).weeks(ZONE))
                .singleElement()
                .extracting(PupilHistory.Week::solved)
                .isEqualTo(2);
    }

    @Test
    void minutesOnTheClockWithoutARightDigitCountAsStuck() {
        Pupil ben = school.pupil("3A", "Ben Cole");
        ClassWatch watch = watch();
        try (Lab lab = school.seat("pc", ben)) {
            lab.play(2);
        }
        assertThat(watch.read("3A").pupils().get(2).stalled()).isEmpty();
        try (Lab lab = school.seat("pc", ben)) {
            lab.storage
                    .write(sql -> {
                        SavedGame saved = new GameTable(sql).load(lab.session.gameId());
                        return new GameTable(sql)
                                .save(
                                        ben.player(),
                                        new SavedGame(
                                                saved.id(),
                                                saved.revision(),
                                                null,
                                                false,
                                                saved.snapshot().withElapsed(Duration.ofMinutes(5))),
                                        5,
                                        Instant.now());
                    })
                    .join();
        }
        assertThat(watch.read("3A").pupils().get(2).stalled()).hasSize(1);
    }

    @Test
    void halfWrittenWorkIsNamedAndStopsNoOther() throws IOException {
        SetWork work = set(false, List.of());
        Files.writeString(
                school.folder().workOf("3A").resolve("half.json"),
                WorkFile.write(work).substring(0, 150));
        Files.writeString(school.folder().workOf("3A").resolve("empty.json"), "");
        ClassRegister register = watch().read("3A");
        assertThat(register.work()).containsExactly(work);
        assertThat(register.problems())
                .map(Message::inEnglish)
                .hasSize(2)
                .allMatch(text -> text.contains(".json cannot be used"));
    }

    private void solve(Pupil pupil, String code) {
        try (Lab lab = school.seat("pc", pupil)) {
            open(lab, code);
            lab.play(99);
        }
    }

    private List<String> standings() {
        ClassRegister register = watch().read("3A");
        return register.pupils().stream()
                .map(history -> history.pupil().name() + ": "
                        + WorkProgress.of(history, register.work().get(0), ZONE).state())
                .toList();
    }

    @Test
    void whatAStrayDidOfTheirOwnPuzzlesCountsAfterAMerge() {
        SetWork work = set(true, List.of());
        Pupil kept = school.pupil("3A", "Ana Díaz");
        Pupil stray = school.pupil("3A", "Ana Díaz (2)");
        solve(stray, work.codesOf(stray).get(0));
        solve(kept, work.codesOf(kept).get(1));
        school.office().merge(stray.id(), kept);
        assertThat(standings()).containsExactly("Ana Díaz: DONE", "Ben Cole: NOT_STARTED");
    }

    @Test
    void soDoesWhatAStrayWhoJoinedLateDidOfTheirGroupsPuzzles() {
        SetWork work = set(true, List.of());
        school.office().addPupils("3A", ClassList.parse("Benn Cole"));
        Pupil stray = school.pupil("3A", "Benn Cole");
        work.codesOf(stray).forEach(code -> solve(stray, code));
        school.office().merge(stray.id(), school.pupil("3A", "Ben Cole"));
        assertThat(standings()).contains("Ben Cole: DONE");
    }

    @Test
    void nextYearsClassDoesNotInheritTheWork() {
        set(false, List.of(Lesson.RULES));
        Pupil jose = school.pupil("4B", "José Gil");
        school.office().move(List.of(school.pupil("3A", "Ana Díaz"), school.pupil("3A", "Ana Díaz (2)")), "4A");
        school.office().move(List.of(jose), "3A");
        assertThat(standings())
                .as("Ben repeats the year")
                .containsExactly("Ben Cole: NOT_STARTED", "José Gil: NOT_SET");
        try (Lab lab = school.seat("pc", jose)) {
            assertThat(WaitingWork.of(
                            watch().read("3A").work(), jose, Set.of(), new LearningPath(lab.session.preferences())))
                    .isEmpty();
        }
        school.office().move(List.of(school.pupil("3A", "Ben Cole")), "4A");
        assertThat(watch().read("3A").work()).isEmpty();
    }

    @Test
    void theNameAndTheDueDateCanBeEditedUntilItIsWithdrawn() {
        SetWork work = set(true, List.of());
        school.office().edit("3A", work, " Week 2 ", Optional.empty());
        assertThat(watch().read("3A").work())
                .singleElement()
                .extracting(SetWork::title, SetWork::due, SetWork::byPupil)
                .containsExactly("Week 2", Optional.empty(), work.byPupil());
        assertThatThrownBy(() -> school.office().edit("3A", work, " ", work.due()))
                .hasMessageContaining("a name");
        school.office().withdraw("3A", work);
        assertThatThrownBy(() -> school.office().edit("3A", work, "Week 3", work.due()))
                .hasMessageContaining("Somebody else");
    }
}
