package sudoku.play.school;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Flags;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;
import sudoku.play.session.Lab;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;

/** A school folder on a share that can be taken away, and the machines that use it. */
public record TestSchool(Path scratch) {
    public static TestSchool in(Path scratch) throws IOException {
        TestSchool school = new TestSchool(scratch);
        Files.createDirectories(school.folder().classes());
        Files.writeString(scratch.resolve("sudoku.properties"), "school-dir = share\n");
        return school;
    }

    public SchoolFolder folder() {
        return new SchoolFolder(scratch.resolve("share"));
    }

    public Installation machine(String name) {
        return Installation.resolve(
                new Flags(scratch.resolve(name), List.of(), Language.ENGLISH, null), scratch, Map.of());
    }

    public SchoolDesk desk(String machine) {
        return SchoolDesk.of(machine(machine)).orElseThrow();
    }

    public SchoolOffice office() {
        return new SchoolOffice(folder(), machine("staff").data());
    }

    public Roster roster() {
        return Roster.read(folder());
    }

    public Pupil pupil(String className, String name) {
        return roster().requirePupil(className, name);
    }

    /** Drops a list into the folder, as a spreadsheet would save it. */
    public void list(String className, String text) throws IOException {
        Files.writeString(folder().listOf(className), text);
    }

    public Lab seat(String machine, Pupil pupil) {
        return new Lab(desk(machine).seat(pupil));
    }

    /** Plays so many moves of a new game. */
    public void play(Pupil pupil, long seed, int moves) {
        try (Lab lab = seat("pc", pupil)) {
            lab.session.begin(Lab.deal("classic-6", Level.EASY, seed));
            lab.play(moves);
        }
    }

    public List<Result> resultsOf(Pupil pupil) {
        return ReadOnlyDatabase.read(
                folder().databaseOf(pupil.id()), machine("staff").data(), sql -> new ResultTable(sql).all());
    }

    /** Leaves the empty mount point, as unmounting does. */
    public void unmount() throws IOException {
        Files.move(folder().root(), scratch.resolve("server"));
        Files.createDirectory(folder().root());
    }

    public void mount() throws IOException {
        Files.delete(folder().root());
        Files.move(scratch.resolve("server"), folder().root());
    }
}
