package sudoku.play.school;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.engine.text.BadInputException;
import sudoku.play.config.DataFolder;
import sudoku.play.config.Installation;
import sudoku.play.config.ParentRights;
import sudoku.play.config.SafeFile;
import sudoku.play.config.Words;
import sudoku.play.store.Database;

/** Where things are in the folder that {@code school-dir} names. The layout is described in {@code docs/storage.md}. */
public record SchoolFolder(Path root) {
    static final Words WORDS = Words.beside(SchoolFolder.class);

    public static Optional<SchoolFolder> of(Installation installation) {
        return installation.admin().schoolDir().map(SchoolFolder::new);
    }

    /** Recognises a school folder, or the {@code pupils} folder of one. */
    public static Optional<SchoolFolder> at(Path folder) {
        Path whole = folder.toAbsolutePath().normalize();
        SchoolFolder school = new SchoolFolder(whole.endsWith("pupils") ? whole.resolveSibling("") : whole);
        return Optional.of(school)
                .filter(found -> Files.isDirectory(found.classes()) && Files.isDirectory(found.pupils()));
    }

    public Path classes() {
        return root.resolve("classes");
    }

    public Path pupils() {
        return root.resolve("pupils");
    }

    /** The file system's rights are the only authority. Slow if the share is. */
    public boolean admitsAsTeacher() {
        return Files.isDirectory(classes()) && Files.isWritable(classes());
    }

    /** It requires {@code classes}, since the mount point of a share is still there when the share is not. */
    public DataFolder dataOf(String pupilId) {
        return new DataFolder(pupils().resolve(pupilId), Optional.of(classes()), true);
    }

    public Path databaseOf(String pupilId) {
        return Database.fileIn(pupils().resolve(pupilId));
    }

    Path listOf(String className) {
        return classes().resolve(className + ".csv");
    }

    Path workOf(String className) {
        return classes().resolve(className + ".work");
    }

    Path former() {
        return classes().resolve("former");
    }

    Path moved() {
        return classes().resolve("moved");
    }

    Path originals() {
        return classes().resolve("originals");
    }

    /** Looks for {@code classes}, since the mount point of a share is still there when the share is not. */
    void requireReachable() {
        if (!Files.isDirectory(classes())) {
            throw refusal("school.missing", root);
        }
    }

    /** Makes a folder in {@code classes}, but never {@code classes} itself. */
    Path makeFolder(Path folder) throws IOException {
        return new DataFolder(folder, Optional.of(classes()), true).make();
    }

    /** Replaces a file below {@code classes}, whole or not at all. */
    void write(Path file, String text) throws IOException {
        makeFolder(file.resolveSibling(""));
        SafeFile.write(file, true, output -> output.write(text.getBytes(StandardCharsets.UTF_8)));
        ParentRights.giveTo(file);
    }

    static void deleteTree(Path folder) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            } catch (UncheckedIOException e) {
                throw new IOException(e.getCause());
            }
        }
    }

    /** Returns a folder's entries in order, without the drafts and lock files of editors. A missing folder has none. */
    static List<Path> entriesOf(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.filter(entry ->
                            !nameOf(entry).startsWith(".") && !nameOf(entry).startsWith("~"))
                    .sorted()
                    .toList();
        } catch (NoSuchFileException missing) {
            return List.of();
        } catch (UncheckedIOException e) {
            throw new IOException(e.getCause());
        }
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    static BadInputException refusal(String key, Object... arguments) {
        return new BadInputException(WORDS.message(key, arguments));
    }
}
