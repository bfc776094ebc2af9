package sudoku.play.school;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.text.PlainText;
import sudoku.play.classlist.ClassList;
import sudoku.play.config.DataFolder;
import sudoku.play.config.IoReason;
import sudoku.play.config.ParentRights;
import sudoku.play.config.SafeFile;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.Transfer;

/**
 * The changes that teachers make. Each takes a lock, reads the classes afresh and changes only what it is about, so two teachers
 * who save at once both keep their work. Slow. A change that cannot be made throws a {@link BadInputException} that says why.
 *
 * @param own this machine's data folder
 */
public record SchoolOffice(SchoolFolder school, DataFolder own) {
    /** What can be a file's name on every system. */
    private static final Pattern CLASS_NAME = Pattern.compile(
            "(?i)(?!(con|prn|aux|nul|com\\d|lpt\\d)(\\.|$))[^.~\\\\/:*?\"<>|][^\\\\/:*?\"<>|]{0,39}(?<!\\.)");

    private interface Change<T> {
        T make(Roster roster) throws IOException;
    }

    /** Adds a list to a class, which may be new, and returns the class's name. A pupil who is there already only changes group. */
    public String addPupils(String className, ClassList list) {
        return change(roster -> {
            SchoolClass target = classFor(className, roster);
            List<Pupil> pupils = new ArrayList<>(target.pupils());
            List<Pupil> unmatched = new ArrayList<>(pupils);
            for (int row = 0; row < list.names().size(); row++) {
                String name = Player.named(list.names().get(row)).name();
                String group = list.groups().get(row);
                // A namesake whom the list spells exactly is kept for that row.
                Optional<Pupil> known = NameSearch.named(unmatched, Pupil::name, name).stream()
                        .filter(pupil ->
                                pupil.name().equals(name) || !list.names().contains(pupil.name()))
                        .findFirst();
                if (known.isPresent()) {
                    Pupil old = known.get();
                    unmatched.remove(old);
                    pupils.set(
                            pupils.indexOf(old),
                            new Pupil(old.id(), old.name(), group.isEmpty() ? old.group() : group, target.name()));
                } else {
                    pupils.add(new Pupil(Pupil.newId(), ClassFile.freeName(name, pupils), group, target.name()));
                }
            }
            save(target.name(), pupils);
            return target.name();
        });
    }

    public Pupil rename(Pupil pupil, String typed) {
        String name = Player.named(typed).name();
        return change(roster -> {
            List<Pupil> classmates = without(roster, pupil.className(), List.of(pupil));
            if (!ClassFile.freeName(name, classmates).equals(name)) {
                throw SchoolFolder.refusal("pupil.taken", name);
            }
            return replace(roster, List.of(pupil), old -> new Pupil(old.id(), name, old.group(), old.className()))
                    .get(0);
        });
    }

    public List<Pupil> regroup(List<Pupil> pupils, String group) {
        return change(roster -> replace(
                roster,
                pupils,
                old -> new Pupil(old.id(), old.name(), PlainText.excerpt(group.strip(), 40), old.className())));
    }

    /** Moves pupils of one class to another, which may be new. They are added before they are taken out, so none is ever lost. */
    public String move(List<Pupil> pupils, String className) {
        return change(roster -> {
            SchoolClass target = classFor(className, roster);
            String from = pupils.get(0).className();
            if (!target.name().equals(from)) {
                List<Pupil> joined = new ArrayList<>(target.pupils());
                for (Pupil pupil : current(roster, pupils)) {
                    if (!idsOf(joined).contains(pupil.id())) {
                        joined.add(new Pupil(
                                pupil.id(), ClassFile.freeName(pupil.name(), joined), pupil.group(), target.name()));
                    }
                }
                save(target.name(), joined);
                save(from, without(roster, from, pupils));
            }
            return target.name();
        });
    }

    /** Gives one pupil all the work of a stray, and takes the stray off the lists. */
    public Pupil merge(String strayId, Pupil kept) {
        return change(roster -> {
            Pupil keeper = current(roster, List.of(kept)).get(0);
            Path file = school.databaseOf(strayId);
            if (strayId.equals(keeper.id())) {
                return keeper;
            }
            if (!Files.notExists(file)) {
                for (Player player : ReadOnlyDatabase.readUnnoticed(file, own, sql -> new PlayerTable(sql).all())) {
                    new Transfer(file, player, own).into(school.dataOf(keeper.id()), keeper.player(), false);
                }
            }
            for (SchoolClass each : roster.classes()) {
                if (idsOf(each.pupils()).contains(strayId)) {
                    save(
                            each.name(),
                            each.pupils().stream()
                                    .filter(pupil -> !pupil.id().equals(strayId))
                                    .toList());
                }
            }
            retire(strayId, keeper.id());
            return keeper;
        });
    }

    /** Deletes pupils of one class for good. One who is also on another class's list only leaves this one. */
    public List<Pupil> delete(List<Pupil> pupils) {
        return change(roster -> erase(roster, pupils.get(0).className(), pupils));
    }

    /** Deletes a class with its set work, and its pupils as they were when the teacher last saw them. */
    public List<Pupil> deleteClass(SchoolClass seen) {
        return change(roster -> {
            if (!without(roster, seen.name(), seen.pupils()).isEmpty()) {
                throw SchoolFolder.refusal("class.changed");
            }
            List<Pupil> gone = erase(roster, seen.name(), seen.pupils());
            deleteTree(school.workOf(seen.name()));
            Files.delete(school.listOf(seen.name()));
            return gone;
        });
    }

    public SetWork set(String className, SetWork work) {
        return change(roster -> {
            // The work names pupils by id, so their ids must no longer depend on how the list spells them.
            save(className, roster.requireClass(className).pupils());
            write(WorkFile.of(school, className, work), WorkFile.write(work));
            return work;
        });
    }

    /** Takes work back. The games that pupils played of it stay theirs. */
    public boolean withdraw(String className, SetWork work) {
        return change(roster -> Files.deleteIfExists(WorkFile.of(school, className, work)));
    }

    private List<Pupil> erase(Roster roster, String className, List<Pupil> pupils) throws IOException {
        List<Pupil> gone = current(roster, pupils);
        Set<String> elsewhere = idsOf(roster.pupils().stream()
                .filter(pupil -> !pupil.className().equals(className))
                .toList());
        List<Pupil> leavers =
                gone.stream().filter(pupil -> !elsewhere.contains(pupil.id())).toList();
        // First, so that a pupil whose folder cannot be deleted is still on the list to try again.
        for (Pupil pupil : leavers) {
            deleteTree(school.pupils().resolve(pupil.id()));
        }
        save(className, without(roster, className, pupils));
        for (Pupil pupil : leavers) {
            retire(pupil.id(), "");
        }
        for (Path original : SchoolFolder.entriesOf(school.originals())) {
            String text = " " + NameSearch.fold(ClassFile.textOf(original)) + " ";
            if (leavers.stream()
                    .anyMatch(pupil -> Stream.of(NameSearch.fold(pupil.name()).split(" ", -1))
                            .allMatch(word -> text.contains(" " + word + " ")))) {
                Files.delete(original);
            }
        }
        return gone;
    }

    /** The note tells a machine on which the pupil's work still waits where to bring it, or to drop it. */
    private void retire(String id, String successor) throws IOException {
        write(school.former().resolve(id), successor);
        deleteTree(school.pupils().resolve(id));
    }

    private List<Pupil> replace(Roster roster, List<Pupil> pupils, UnaryOperator<Pupil> edit) throws IOException {
        List<Pupil> found = current(roster, pupils);
        String className = pupils.get(0).className();
        save(
                className,
                roster.requireClass(className).pupils().stream()
                        .map(pupil -> found.contains(pupil) ? edit.apply(pupil) : pupil)
                        .toList());
        return found.stream().map(edit).toList();
    }

    /** Returns pupils as their class's list has them now. */
    private static List<Pupil> current(Roster roster, List<Pupil> pupils) {
        return pupils.stream()
                .map(pupil -> roster.requireClass(pupil.className()).pupils().stream()
                        .filter(listed -> listed.id().equals(pupil.id()))
                        .findFirst()
                        .orElseThrow(() -> SchoolFolder.refusal("class.changed")))
                .toList();
    }

    private static List<Pupil> without(Roster roster, String className, List<Pupil> pupils) {
        Set<String> ids = idsOf(pupils);
        return roster.requireClass(className).pupils().stream()
                .filter(pupil -> !ids.contains(pupil.id()))
                .toList();
    }

    private static Set<String> idsOf(List<Pupil> pupils) {
        return pupils.stream().map(Pupil::id).collect(Collectors.toSet());
    }

    private SchoolClass classFor(String typed, Roster roster) {
        String name = Normalizer.normalize(PlainText.oneLine(typed), Normalizer.Form.NFC)
                .strip();
        if (roster.classNamed(name).isPresent()
                || !NameSearch.named(List.copyOf(roster.unreadable().keySet()), each -> each, name)
                        .isEmpty()) {
            return roster.requireClass(name);
        }
        if (!CLASS_NAME.matcher(name).matches() || NameSearch.fold(name).isEmpty()) {
            throw SchoolFolder.refusal("class.name");
        }
        return new SchoolClass(name, List.of());
    }

    /** A list that came from a spreadsheet may have other columns, so it is kept. */
    private void save(String className, List<Pupil> pupils) throws IOException {
        Path file = school.listOf(className);
        if (Files.exists(file) && !ClassFile.holdsOnlyPupils(file)) {
            String stamp = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss", Locale.ROOT)
                    .withZone(ZoneId.systemDefault())
                    .format(Instant.now());
            Path kept = ParentRights.makeFolder(school.originals()).resolve(className + " " + stamp + ".csv");
            Files.copy(file, kept, StandardCopyOption.REPLACE_EXISTING);
        }
        write(file, ClassFile.write(pupils));
    }

    private static void write(Path file, String text) throws IOException {
        ParentRights.makeFolder(file.resolveSibling(""));
        SafeFile.write(file, true, output -> output.write(text.getBytes(StandardCharsets.UTF_8)));
        ParentRights.giveTo(file);
    }

    private static void deleteTree(Path folder) throws IOException {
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

    private <T> T change(Change<T> change) {
        // A file's lock keeps out other processes, but not other threads.
        synchronized (SchoolOffice.class) {
            if (!Files.isDirectory(school.root())) {
                throw SchoolFolder.refusal("school.missing", school.root());
            }
            Path lockFile = school.classes().resolve(".lock");
            try {
                ParentRights.makeFolder(school.classes());
                try (FileChannel lock =
                        FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                    ParentRights.giveTo(lockFile);
                    lock.lock();
                    return change.make(Roster.read(school));
                }
            } catch (IOException e) {
                throw SchoolFolder.refusal(
                        "school.unwritten",
                        e instanceof FileSystemException named && named.getFile() != null
                                ? named.getFile()
                                : school.classes(),
                        IoReason.of(e));
            } catch (InvalidPathException e) {
                throw SchoolFolder.refusal("class.name");
            }
        }
    }
}
