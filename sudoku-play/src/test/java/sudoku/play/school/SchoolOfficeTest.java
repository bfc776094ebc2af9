package sudoku.play.school;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.text.Message;
import sudoku.play.classlist.ClassList;
import sudoku.play.config.Language;
import sudoku.play.session.Jobs;
import sudoku.play.session.Lab;
import sudoku.play.store.Result;

class SchoolOfficeTest {
    private TestSchool school;

    @BeforeEach
    void makeTheSchool(@TempDir Path scratch) throws IOException {
        Language.use(Language.ENGLISH);
        school = TestSchool.in(scratch);
        school.list("3A", "Name,Group\nAna Díaz,Red\nBen Cole,Blue\nAna Díaz,Blue\n");
        school.list("4º B", "José Gil\nAna Díaz\n");
    }

    @Test
    void aPupilKeepsTheirHistoryThroughARenameAndAMove() throws IOException {
        Pupil ben = school.pupil("3A", "Ben Cole");
        school.play(ben, 1, 99);
        school.office().move(List.of(school.office().rename(ben, "=Benjamin; Cole")), "4A");
        Pupil moved = school.pupil("4A", "=Benjamin; Cole");
        assertThat(moved).isEqualTo(new Pupil(ben.id(), "=Benjamin; Cole", "Blue", "4A"));
        try (Lab lab = school.seat("pc2", moved)) {
            assertThat(lab.results()).map(Result::playerName).containsExactly("=Benjamin; Cole");
        }
        school.list("3A", "Ben Cole\n");
        assertThat(school.pupil("3A", "Ben Cole").id()).as("next year's Ben").isNotEqualTo(ben.id());
    }

    @Test
    void aListThatIsAddedAgainChangesOnlyGroupsAndNewcomers() {
        List<Pupil> before = school.roster().requireClass("3A").pupils();
        school.office().addPupils("3a", ClassList.parse("Name;Group\nben cole;Green\nCara Lee;Red\n"));
        List<Pupil> after = school.roster().requireClass("3A").pupils();
        assertThat(after)
                .map(Pupil::id)
                .startsWith(before.stream().map(Pupil::id).toArray(String[]::new));
        assertThat(after)
                .map(pupil -> pupil.name() + "/" + pupil.group())
                .containsExactly("Ana Díaz/Red", "Ben Cole/Green", "Ana Díaz (2)/Blue", "Cara Lee/Red");
        assertThat(school.folder().originals().toFile().list())
                .singleElement()
                .asString()
                .startsWith("3A ");
    }

    @Test
    void teachersWhoSaveAtOnceAllKeepTheirChanges() {
        List<CompletableFuture<String>> saves = IntStream.range(0, 8)
                .mapToObj(teacher -> CompletableFuture.supplyAsync(
                        () -> school.office()
                                .addPupils("3A", ClassList.parse("Pupil " + "ABCDEFGH".charAt(teacher) + "x")),
                        Jobs.THREADS))
                .toList();
        saves.forEach(CompletableFuture::join);
        assertThat(school.roster().requireClass("3A").pupils()).hasSize(11);
    }

    @Test
    void aChangeToWhatAnotherTeacherHasChangedIsRefused() {
        SchoolClass seen = school.roster().requireClass("3A");
        school.office().move(List.of(school.pupil("4B", "José Gil")), "3A");
        assertThatThrownBy(() -> school.office().deleteClass(seen)).hasMessageContaining("Somebody else");
        assertThatThrownBy(() -> school.office().rename(seen.pupils().get(1), "josé gil"))
                .hasMessageContaining("already has");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../3A/x", "con", ".hidden", "a:b"})
    void aClassNeedsANameThatAFileCanHave(String name) {
        assertThatThrownBy(() -> school.office().addPupils(name, ClassList.parse("Ana")))
                .hasMessageContaining("A class's name");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Name,Group,Sudoku ID\r\nAna,,p0123456789ab\r\nBe",
                "Name,Group,Sudoku ID\r\n\"Ana",
                "Name,Group,Sudoku ID\r\nAna,,../x\r\n",
                "\0\0\0"
            })
    void aBadListIsNamedAndNeverWrittenOver(String text) throws IOException {
        SchoolDesk desk = school.desk("pc");
        desk.roster();
        school.list("3A", text);
        assertThat(school.roster().classes()).map(SchoolClass::name).containsExactly("4º B");
        assertThat(school.roster().problems())
                .singleElement()
                .extracting(Message::inEnglish)
                .asString()
                .contains("3A.csv");
        assertThat(desk.roster().requireClass("3A").pupils())
                .as("as it was last read")
                .hasSize(3);
        assertThatThrownBy(() -> school.office().addPupils("3a", ClassList.parse("Cara")))
                .hasMessageContaining("3A.csv");
        assertThat(Files.readString(school.folder().listOf("3A"))).isEqualTo(text);
    }

    @Test
    void aStrayFromAListThatWasCorrectedByHandIsMerged() throws IOException {
        school.play(school.pupil("4B", "José Gil"), 1, 99);
        school.list("4º B", "José Gil Ruiz\n");
        Pupil kept = school.pupil("4B", "José Gil Ruiz");
        school.play(kept, 2, 3);
        List<Pupil> strays = new OldLab(school.folder(), school.machine("staff").data()).straysBeside(school.roster());
        assertThat(strays).map(Pupil::name).containsExactly("José Gil");
        school.office().merge(strays.get(0).id(), kept);
        assertThat(school.resultsOf(kept)).hasSize(2);
        assertThat(school.folder().pupils().toFile().list()).containsExactly(kept.id());
    }

    @Test
    void aClassIsExportedWholeAndThenLeavesNoName() throws IOException {
        Pupil ben = school.pupil("3A", "Ben Cole");
        school.play(ben, 1, 99);
        SchoolClass leaving = school.roster().requireClass("3A");
        Path zip = school.scratch().resolve("3A.zip");
        new PupilArchive(school.folder(), school.machine("staff").data())
                .write(leaving.pupils(), Files.newOutputStream(zip));
        school.office().deleteClass(leaving);
        try (ZipFile archive = new ZipFile(zip.toFile())) {
            assertThat(archive.stream().map(ZipEntry::getName))
                    .containsExactly("pupils.csv", ben.id() + "/sudoku.db", "results.csv");
            assertThat(new String(
                            archive.getInputStream(archive.getEntry("results.csv"))
                                    .readAllBytes(),
                            StandardCharsets.UTF_8))
                    .contains("Ben Cole", "classic-6", "3A");
        }
        try (Stream<Path> files = Files.walk(school.folder().root())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .as("%s", file)
                        .doesNotContain("Ben Cole");
            }
        }
        assertThat(school.roster().classes()).map(SchoolClass::name).containsExactly("4º B");
    }
}
