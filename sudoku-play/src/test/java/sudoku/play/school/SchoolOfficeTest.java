package sudoku.play.school;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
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
        List<Pupil> strays = strays();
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

    private List<Pupil> strays() {
        return new Strays(school.folder(), school.machine("staff").data()).find();
    }

    private List<String> pupilsOf(String className) {
        return school.roster().requireClass(className).pupils().stream()
                .map(pupil -> pupil.name() + "/" + pupil.group())
                .toList();
    }

    private List<String> classesWithOriginals() {
        return Stream.of(school.folder().originals().toFile().list())
                .map(name -> name.replaceFirst(" 20.*", ""))
                .toList();
    }

    @Test
    void nothingIsWrittenIntoTheMountPointOfAShareThatIsAway() throws IOException {
        assertThat(school.folder().admitsAsTeacher()).isTrue();
        school.unmount();
        assertThat(school.folder().admitsAsTeacher()).isFalse();
        assertThatThrownBy(() -> school.office().addPupils("5C", ClassList.parse("Eva")))
                .hasMessageContaining("is not there");
        assertThatThrownBy(school::roster).hasMessageContaining("is not there");
        assertThatThrownBy(() -> school.folder().write(school.folder().former().resolve("x"), ""))
                .isInstanceOf(IOException.class);
        assertThat(school.folder().root()).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"sudoku-backup.db", "sudoku-backup-to-restore-2020-01-01.db", "sudoku-spare-1.db"})
    void gamesThatOnlyABackupHasAreExportedAndMerged(String backup) throws IOException {
        Pupil stray = school.pupil("3A", "Ana Díaz (2)");
        Pupil kept = school.pupil("3A", "Ana Díaz");
        school.play(stray, 1, 99);
        Path database = school.folder().databaseOf(stray.id());
        byte[] games = Files.readAllBytes(database);
        SchoolFolder.deleteTree(database.getParent());
        Files.createDirectory(database.getParent());
        boolean playedSince = !backup.equals("sudoku-backup.db");
        if (playedSince) {
            school.play(stray, 2, 99);
        }
        Files.write(database.resolveSibling(backup), games);
        Files.writeString(database.resolveSibling("sudoku-damaged-2020-01-01.db"), "for an expert");

        Path zip = school.scratch().resolve("ana.zip");
        new PupilArchive(school.folder(), school.machine("staff").data())
                .write(List.of(stray), Files.newOutputStream(zip));
        try (FileSystem archive = FileSystems.newFileSystem(zip)) {
            assertThat(Files.readAllLines(archive.getPath("results.csv"))).hasSize(playedSince ? 3 : 2);
            assertThat(Files.readString(archive.getPath(stray.id(), "sudoku-damaged-2020-01-01.db")))
                    .isEqualTo("for an expert");
        }
        school.office().merge(stray.id(), kept);
        assertThat(school.resultsOf(kept)).hasSize(playedSince ? 2 : 1);
        assertThat(school.folder()
                        .databaseOf(kept.id())
                        .resolveSibling("sudoku-backup-of-" + stray.id() + "-damaged-2020-01-01.db"))
                .hasContent("for an expert");
    }

    @Test
    void aDamagedBackupGoesAlongWithAMergeAndADamagedDatabaseStopsIt() throws IOException {
        Pupil stray = school.pupil("3A", "Ana Díaz (2)");
        Pupil kept = school.pupil("3A", "Ana Díaz");
        school.play(stray, 1, 99);
        Path database = school.folder().databaseOf(stray.id());
        byte[] sound = Files.readAllBytes(database);
        Files.writeString(database, "garbage ".repeat(99));
        assertThatThrownBy(() -> school.office().merge(stray.id(), kept)).hasMessageContaining(database.toString());
        Files.write(database, sound);
        Files.writeString(database.resolveSibling("sudoku-backup-to-restore.db"), "garbage ".repeat(99));
        school.office().merge(stray.id(), kept);
        assertThat(school.resultsOf(kept)).hasSize(1);
        assertThat(school.folder().dataOf(kept.id()).path()).isDirectoryContaining("glob:**-of-*-to-restore.db");
    }

    @Test
    void whileAListCannotBeReadNoDerivedIdIsSavedAndNobodyIsRemoved() throws IOException {
        school.office().addPupils("5C", ClassList.parse("Eva Paz"));
        Pupil ben = school.pupil("3A", "Ben Cole");
        Pupil eva = school.pupil("5C", "Eva Paz");
        school.play(eva, 1, 2);
        school.list("4º B", "");
        SchoolOffice office = school.office();
        List<Runnable> changes = List.of(
                () -> office.rename(ben, "Benjamin"),
                () -> office.move(List.of(ben), "6A"),
                () -> office.merge(eva.id(), ben),
                () -> office.delete(List.of(eva)),
                this::strays);
        changes.forEach(change -> assertThatThrownBy(change::run).hasMessageContaining("4º B.csv"));
        assertThat(school.folder().listOf("3A")).content().doesNotContain("Sudoku ID");
        assertThat(school.resultsOf(eva)).hasSize(1);
        assertThat(office.rename(eva, "Eva Ruiz").name()).isEqualTo("Eva Ruiz");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Ben Cole\n"})
    void nextYearsNamesakeNeverGetsTheFolderOfOneWhoMovedUpWhateverBecomesOfTheirList(String text) throws IOException {
        Pupil ben = school.pupil("3A", "Ben Cole");
        school.office().move(List.of(ben), "4A");
        school.list("4A", text);
        school.list("3A", "Ben Cole\n");
        assertThat(school.pupil("3A", "Ben Cole").id()).isNotEqualTo(ben.id());
    }

    @Test
    void namesakesAreGivenIdsSoThatTakingOutARowCannotSwapThem() throws IOException {
        Pupil second = school.pupil("3A", "Ana Díaz (2)");
        assertThat(school.office().pinNamesakes(school.roster())).containsExactly("3A");
        assertThat(school.office().pinNamesakes(school.roster())).isEmpty();
        school.list(
                "3A",
                Files.readString(school.folder().listOf("3A"))
                        .replaceFirst(".*Red.*\\R", "")
                        .replace(" (2)", ""));
        assertThat(school.pupil("3A", "Ana Díaz").id()).isEqualTo(second.id());
    }

    @Test
    void onlyOriginalsThatNameADeletedPupilGoWithThem() throws IOException {
        school.list("5C", "Ana Ruiz\nLuis Díaz\n");
        school.list("2A", "Ben Cole\nEva Paz\n");
        school.office().move(List.of(school.pupil("2A", "Eva Paz")), "3A");
        List.of("4º B", "5C").forEach(name -> school.office().addPupils(name, ClassList.parse("")));
        Files.createDirectory(school.folder().originals().resolve("folder"));
        school.office().delete(List.of(school.pupil("3A", "Ana Díaz (2)")));
        assertThat(classesWithOriginals()).containsExactlyInAnyOrder("2A", "4º B", "5C", "folder");
        school.office().delete(List.of(school.pupil("3A", "Eva Paz")));
        assertThat(classesWithOriginals()).containsExactlyInAnyOrder("4º B", "5C", "folder");
        school.office().move(school.roster().requireClass("5C").pupils(), "6C");
        school.office().deleteClass(school.roster().requireClass("5C"));
        assertThat(classesWithOriginals()).containsExactlyInAnyOrder("4º B", "folder");
    }

    @Test
    void classesWithSimilarNamesAreNeverMixed() throws IOException {
        school.office().addPupils("11", ClassList.parse("Eva Paz"));
        assertThat(school.office().addPupils("1.1", ClassList.parse("Luis Gil")))
                .isEqualTo("1.1");
        assertThat(pupilsOf("11")).containsExactly("Eva Paz/");
        assertThatThrownBy(() -> school.office().addPupils("1-1", ClassList.parse("Cara")))
                .hasMessageContaining("too like the class \"1.1\"");
        assertThatThrownBy(() -> school.office().move(List.of(school.pupil("11", "Eva Paz")), "4B"))
                .hasMessageContaining("too like the class \"4º B\"");
        school.list("1-1", "Name,Group,Sudoku ID\n");
        SchoolClass seen = school.roster().requireClass("1-1");
        Files.delete(school.folder().listOf("1-1"));
        assertThatThrownBy(() -> school.office().deleteClass(seen)).hasMessageContaining("Somebody else");
        assertThat(school.folder().listOf("1-1")).doesNotExist();
    }

    @Test
    void namesakesInAnAddedListAreToldApartByGroupOrAddedOnRequest() {
        SchoolOffice office = school.office();
        office.addPupils("3A", ClassList.parse("Name,Group\nAna Díaz,Blue\nAna Díaz,Red\n"));
        office.addPupils("3A", ClassList.parse("Name,Group\nAna Díaz,Blue\n"));
        assertThat(pupilsOf("3A")).containsExactly("Ana Díaz/Red", "Ben Cole/Blue", "Ana Díaz (2)/Blue");
        office.addPupils("3A", ClassList.parse("Name,Group\nAna Díaz (2),Red\n"));
        office.delete(List.of(school.pupil("3A", "Ana Díaz")));
        office.addPupils("3A", ClassList.parse("ana diaz"));
        office.addPupils("3A", ClassList.parse("Name,Group\nBen Cole,Green\nBen Cole,Red\n"), true);
        assertThat(pupilsOf("3A"))
                .containsExactly("Ben Cole/Blue", "Ana Díaz (2)/Red", "Ben Cole (2)/Green", "Ben Cole (3)/Red");
    }

    @Test
    void everyFolderThatIsOnNoListCanBeFoundAndDeleted() throws IOException {
        Pupil ben = school.pupil("3A", "Ben Cole");
        Pupil ana = school.pupil("3A", "Ana Díaz");
        school.seat("pc", ben).close();
        Files.writeString(school.folder().dataOf(ana.id()).make().resolve("sudoku.db"), "garbage ".repeat(99));
        assertThatThrownBy(() -> school.office().deleteStray(ben)).hasMessageContaining("Somebody else");
        school.list("3A", "Cara Lee\n");
        assertThat(strays()).map(Pupil::name).containsExactly("Ben Cole", ana.id());
        strays().forEach(school.office()::deleteStray);
        assertThat(school.folder().pupils()).isEmptyDirectory();
    }
}
