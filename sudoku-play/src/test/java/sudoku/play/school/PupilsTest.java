package sudoku.play.school;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.board.Symbols;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Message;
import sudoku.play.config.DataFolder;
import sudoku.play.config.Flags;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.LearningPath.Lesson;
import sudoku.play.session.GameSession;
import sudoku.play.session.Lab;
import sudoku.play.store.Player;
import sudoku.play.store.Result;

class PupilsTest {
    private TestSchool school;

    @BeforeEach
    void makeTheSchool(@TempDir Path scratch) throws IOException {
        Language.use(Language.ENGLISH);
        school = TestSchool.in(scratch);
        school.list("3A", "Name,Group\nAna Díaz,Red\nBen Cole,Blue\nAna Díaz,Blue\n");
        school.list("4º B", "José Gil\nAna Díaz\n");
    }

    @Test
    void caseAndAccentsDoNotMatterAndASlipMakesNobody() {
        assertThat(school.pupil("4b", "JOSE gil").name()).isEqualTo("José Gil");
        assertThat(school.pupil("3a", "ana diaz").group()).isEqualTo("Red");
        assertThatThrownBy(() -> school.pupil("3A", "Ben Col")).hasMessageContaining("Did you mean Ben Cole (3A)?");
        assertThatThrownBy(() -> school.roster().requirePupil(null, "Ana Díaz"))
                .hasMessageContaining("(3A) or Ana Díaz (4º B)");
        assertThatThrownBy(() -> school.pupil("5C", "Ana")).hasMessageContaining("The classes are 3A and 4º B");
        assertThat(NameSearch.filter(school.roster().pupils(), Pupil::name, "di an"))
                .hasSize(3);
        assertThat(school.folder().pupils()).doesNotExist();
    }

    @Test
    void namesakesStayApartAndDerivedIdsNeverChange() {
        assertThat(school.roster().pupils())
                .map(Pupil::id)
                .doesNotHaveDuplicates()
                .hasSize(5);
        // The last twelve hex digits of the MD5 of "3a\nben cole\n0".
        assertThat(school.pupil("3A", "Ben Cole").id()).isEqualTo("p88c9bc7025d8");
    }

    @Test
    void gamesLessonsAndPreferencesFollowThePupil() {
        Pupil ben = school.pupil("3A", "Ben Cole");
        try (Lab first = school.seat("pc1", ben)) {
            first.play(4);
            first.session.preferences().choose(Symbols.LETTERS);
            new LearningPath(first.session.preferences()).pass(Lesson.RULES);
        }
        try (Lab second = school.seat("pc2", ben);
                Lab other = school.seat("pc1", school.pupil("3A", "Ana Díaz"))) {
            assertThat(second.session.game().snapshot().moves()).hasSize(4);
            assertThat(second.session.preferences().symbols()).isEqualTo(Symbols.LETTERS);
            assertThat(new LearningPath(second.session.preferences()).hasPassed(Lesson.RULES))
                    .isTrue();
            assertThat(other.games()).isEmpty();
        }
    }

    @Test
    void workDoneWhileTheShareIsAwayArrivesAfterQuitting() throws IOException {
        Pupil ben = school.pupil("3A", "Ben Cole");
        try (Lab lab = school.seat("pc1", ben)) {
            lab.session.preferences().choose(Symbols.LETTERS);
            lab.play(2);
            school.unmount();
            lab.session.preferences().choose(Symbols.PICTURES);
            assertThat(lab.play(3)).isTrue();
            assertThat(lab.session.saving()).isEqualTo(GameSession.Saving.SAVED);
            assertThat(lab.session.hasUnsavedPlay()).isFalse();
            assertThat(lab.storage.detour()).isPresent();
        }
        assertThat(school.desk("pc1").deliver()).isFalse();
        assertThat(school.folder().root()).isEmptyDirectory();
        school.mount();
        assertThat(school.desk("pc1").deliver()).isTrue();
        try (Lab lab = school.seat("pc2", ben)) {
            assertThat(lab.games()).hasSize(1);
            assertThat(lab.session.game().snapshot().moves()).hasSize(5);
            assertThat(lab.session.preferences().symbols()).isEqualTo(Symbols.PICTURES);
        }
        assertThat(school.scratch().resolve("pc1/waiting")).isEmptyDirectory();
    }

    @Test
    void whenTheShareReturnsInTheLessonThereIsStillOneGame() throws IOException {
        try (Lab lab = school.seat("pc1", school.pupil("3A", "Ben Cole"))) {
            lab.play(2);
            school.unmount();
            lab.play(3);
            school.mount();
            assertThat(school.desk("pc1").deliver())
                    .as("a file that is in use is left to its run")
                    .isFalse();
            lab.play(1);
            assertThat(lab.storage.detour()).isEmpty();
            assertThat(lab.games()).hasSize(1);
            assertThat(lab.notices()).isEmpty();
        }
        assertThat(school.scratch().resolve("pc1/waiting")).isEmptyDirectory();
    }

    @Test
    void theNextChildTakesOverWhileTheShareIsAway() throws IOException {
        SchoolDesk desk = school.desk("pc1");
        desk.roster();
        school.unmount();
        Pupil jose = desk.roster().requirePupil("4B", "jose gil");
        try (Lab lab = new Lab(desk.seat(jose))) {
            assertThat(lab.play(99)).isTrue();
        }
        school.mount();
        desk.deliver();
        assertThat(school.resultsOf(jose)).singleElement().matches(Result::isSolved);
    }

    @Test
    void waitingWorkFollowsAMergeAndDoesNotUndoADeletion() throws IOException {
        Pupil kept = school.pupil("3A", "Ana Díaz");
        Pupil stray = school.pupil("3A", "Ana Díaz (2)");
        Pupil ben = school.pupil("3A", "Ben Cole");
        school.unmount();
        school.play(stray, 1, 2);
        school.play(ben, 2, 2);
        school.mount();
        school.office().merge(stray.id(), kept);
        school.office().delete(List.of(ben));
        assertThat(school.desk("pc").deliver()).isTrue();
        assertThat(school.resultsOf(kept)).hasSize(1);
        assertThat(school.folder().pupils().toFile().list()).containsExactly(kept.id());
    }

    @Test
    void aPupilWhoIsDeletedWhilePlayingDoesNotComeBack() {
        Pupil ben = school.pupil("3A", "Ben Cole");
        try (Lab lab = school.seat("pc", ben)) {
            lab.play(1);
            school.office().delete(List.of(ben));
            lab.play(1);
        }
        assertThat(school.desk("pc").deliver()).isTrue();
        assertThat(school.folder().pupils()).isEmptyDirectory();
    }

    @Test
    void aShareThatStopsAnsweringHoldsUpNeitherSavingNorQuitting() {
        Pupil ben = school.pupil("3A", "Ben Cole");
        CompletableFuture<Boolean> answer = new CompletableFuture<>();
        Lab lab = school.seat("pc1", ben);
        lab.play(1);
        var hung = lab.storage.submit(database -> answer.join());
        assertThat(lab.play(2)).isTrue();
        lab.close();
        assertThat(hung).isNotDone();
        school.desk("pc1").deliver();
        try (Lab later = school.seat("pc2", ben)) {
            assertThat(later.session.game().snapshot().moves()).hasSize(3);
        }
        answer.complete(true);
    }

    @Test
    void anOldLabIsBroughtInByNameAgainAndAgainAndLeftAlone() throws IOException {
        int seed = 0;
        for (String seat : List.of("pc1:jose gil", "pc2:Gil, José", "pc2:Ana Díaz", "pc1:Benn")) {
            try (Lab lab = new Lab(
                    school.folder().pupils().resolve(seat.substring(0, 3)),
                    Optional.of(Player.named(seat.substring(4))))) {
                lab.session.begin(Lab.deal("classic-6", Level.EASY, seed++));
                lab.play(99);
            }
        }
        Path old = school.folder().pupils().resolve("pc1/sudoku.db");
        byte[] before = Files.readAllBytes(old);
        OldLab lab = new OldLab(school.folder(), school.machine("staff").data());
        Pupil ben = school.pupil("3A", "Ben Cole");
        List<Message> faults = new ArrayList<>();
        for (int time = 0; time < 2; time++) {
            List<OldLab.Find> finds =
                    new ArrayList<>(lab.search(school.folder().pupils(), school.roster(), faults::add));
            assertThat(finds)
                    .map(find -> find.pupil().map(Pupil::name).orElse("?"))
                    .containsExactly("?", "?", "José Gil", "José Gil");
            finds.set(1, finds.get(1).as(Optional.of(ben)));
            assertThat(lab.bringIn(finds, faults::add)).isEqualTo(3);
        }
        assertThat(faults).isEmpty();
        assertThat(school.resultsOf(school.pupil("4B", "José Gil")))
                .map(Result::playerName)
                .containsExactly("José Gil", "José Gil");
        assertThat(school.resultsOf(ben)).hasSize(1);
        assertThat(old).hasBinaryContent(before);
    }

    @Test
    void theOldRecipesDataFolderGivesWayToOneOnTheMachine() throws IOException {
        Files.writeString(
                school.scratch().resolve("sudoku.properties"),
                "school-dir = share\nrequired-dir = share/pupils\ndata-dir = share/pupils/pc1\n");
        DataFolder data =
                Installation.resolve(Flags.NONE, school.scratch(), Map.of()).data();
        assertThat(data.path().startsWith(school.folder().root())).isFalse();
        assertThat(data.required()).isEmpty();
    }

    @Test
    void aPupilWhoIsPickedFromAnOldListIsSeatedAsTheyAreNowOrRefused() {
        SchoolDesk desk = school.desk("pc");
        List<Pupil> old = desk.roster().requireClass("3A").pupils();
        school.office().merge(old.get(2).id(), old.get(0));
        school.office().move(List.of(old.get(0)), "4A");
        school.office().delete(List.of(old.get(1)));
        assertThatThrownBy(() -> desk.seat(old.get(1))).hasMessageContaining("Ben Cole is no longer on the list");
        SchoolDesk.Sitting sitting = desk.seat(old.get(2));
        sitting.storage().close();
        assertThat(sitting.pupil()).isEqualTo(new Pupil(old.get(0).id(), "Ana Díaz", "Red", "4A"));
        assertThat(school.folder().pupils().toFile().list())
                .containsExactly(old.get(0).id());
    }

    @Test
    void earlierWorkIsNotBroughtInForAPupilWhoWasDeletedMeanwhile() {
        Path machine = school.scratch().resolve("old/pc1");
        try (Lab lab = new Lab(machine, Optional.of(Player.named("Ben Cole")))) {
            lab.play(2);
        }
        OldLab lab = new OldLab(school.folder(), school.machine("staff").data());
        List<Message> faults = new ArrayList<>();
        List<OldLab.Find> finds = lab.search(machine, school.roster(), faults::add);
        school.office().delete(List.of(school.pupil("3A", "Ben Cole")));
        assertThat(lab.bringIn(finds, faults::add)).isZero();
        assertThat(faults).map(Message::inEnglish).containsExactly("Ben Cole is no longer on the list.");
        assertThat(school.folder().pupils()).doesNotExist();
    }
}
