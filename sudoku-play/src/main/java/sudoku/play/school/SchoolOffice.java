package sudoku.play.school;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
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
import sudoku.play.store.Player;
import sudoku.play.store.Result;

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
        return addPupils(className, list, false);
    }

    /** With {@code allNew}, a name that the class already has is taken for a namesake's. */
    public String addPupils(String className, ClassList list, boolean allNew) {
        return change(roster -> {
            SchoolClass target = classFor(className, roster);
            save(roster, target.name(), new Intake(target, list).joined(allNew));
            return target.name();
        });
    }

    /**
     * Gives ids to each list in which nothing but their order tells two pupils apart, since sorting it or taking out a row would
     * hand one the other's folder. Returns the classes that were saved.
     */
    public List<String> pinNamesakes(Roster seen) {
        return unpinned(seen).isEmpty()
                ? List.of()
                : change(roster -> {
                    List<SchoolClass> unpinned = unpinned(roster);
                    for (SchoolClass each : unpinned) {
                        save(roster, each.name(), each.pupils());
                    }
                    return unpinned.stream().map(SchoolClass::name).toList();
                });
    }

    private static List<SchoolClass> unpinned(Roster roster) {
        return roster.classes().stream()
                .filter(each -> {
                    List<String> names = each.pupils().stream()
                            .filter(pupil -> roster.derived().contains(pupil.id()))
                            .map(pupil -> NameSearch.fold(ClassList.withoutNumber(pupil.name())))
                            .toList();
                    return Set.copyOf(names).size() < names.size();
                })
                .toList();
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
                requireSureIds(roster, roster.requireSameClass(from).pupils());
                save(roster, target.name(), joined);
                for (Pupil pupil : pupils) {
                    school.write(school.moved().resolve(pupil.id()), "");
                }
                save(roster, from, without(roster, from, pupils));
            }
            return target.name();
        });
    }

    /** Gives one pupil all the work of a stray, and takes the stray off the lists. */
    public Pupil merge(String strayId, Pupil kept) {
        return change(roster -> {
            Pupil keeper = current(roster, List.of(kept)).get(0);
            if (strayId.equals(keeper.id())) {
                return keeper;
            }
            roster.requireEveryList();
            try (WholeWork work = WholeWork.of(school, strayId, own)) {
                work.giveTo(school.dataOf(keeper.id()), keeper);
            }
            mergeSetWork(strayId, keeper);
            for (SchoolClass each : roster.classes()) {
                // The keeper's list too, since the note that leads to their id must stay true.
                if (idsOf(each.pupils()).contains(strayId) || each.name().equals(keeper.className())) {
                    save(
                            roster,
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

    private void mergeSetWork(String strayId, Pupil keeper) throws IOException {
        try (WholeWork joined = WholeWork.of(school, keeper.id(), own)) {
            List<Result> results = joined.results();
            for (SetWork work : workOf(keeper.className())) {
                SetWork merged = work.afterMerging(strayId, keeper, results);
                if (!merged.equals(work)) {
                    WorkFile.save(school, keeper.className(), merged);
                }
            }
        }
    }

    /** Deletes for good a pupil who is on no list. */
    public List<Pupil> deleteStray(Pupil stray) {
        return change(roster -> {
            roster.requireEveryList();
            if (roster.withId(stray.id()).isPresent()) {
                throw SchoolFolder.refusal("class.changed");
            }
            // If they were merged, work that still waits on some machine must go on finding its way.
            retire(stray.id(), roster.former().getOrDefault(stray.id(), ""));
            new Originals(school).deleteNaming(List.of(stray), "", roster);
            return List.of(stray);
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
            SchoolFolder.deleteTree(school.workOf(seen.name()));
            new Originals(school).deleteOfClass(seen.name());
            Files.delete(school.listOf(seen.name()));
            return gone;
        });
    }

    public SetWork set(String className, SetWork work) {
        return change(roster -> {
            // The work names pupils by id, so their ids must no longer depend on how the list spells them.
            save(roster, className, roster.requireSameClass(className).pupils());
            return WorkFile.save(school, className, work);
        });
    }

    /** Changes a piece of work's name and due date. Its puzzles stay, and so does what pupils have done of it. */
    public SetWork edit(String className, SetWork seen, String title, Optional<LocalDate> due) {
        return change(roster -> {
            SetWork stored = workOf(className).stream()
                    .filter(work -> work.id().equals(seen.id()))
                    .findFirst()
                    .orElseThrow(() -> SchoolFolder.refusal("class.changed"));
            return WorkFile.save(school, className, stored.edited(title, due));
        });
    }

    private List<SetWork> workOf(String className) {
        return WorkFile.readAll(school, className, new ParsedFiles<>(), unreadable -> {});
    }

    /** Takes work back. The games that pupils played of it stay theirs. */
    public boolean withdraw(String className, SetWork work) {
        return change(roster -> Files.deleteIfExists(WorkFile.of(school, className, work)));
    }

    private List<Pupil> erase(Roster roster, String className, List<Pupil> pupils) throws IOException {
        // They may also be on a list that cannot be read.
        roster.requireEveryList();
        List<Pupil> gone = current(roster, pupils);
        Set<String> elsewhere = idsOf(roster.pupils().stream()
                .filter(pupil -> !pupil.className().equals(className))
                .toList());
        List<Pupil> leavers =
                gone.stream().filter(pupil -> !elsewhere.contains(pupil.id())).toList();
        // First, so that a pupil whose folder cannot be deleted is still on the list to try again.
        for (Pupil pupil : leavers) {
            SchoolFolder.deleteTree(school.pupils().resolve(pupil.id()));
        }
        save(roster, className, without(roster, className, pupils));
        for (Pupil pupil : leavers) {
            retire(pupil.id(), "");
        }
        new Originals(school).deleteNaming(leavers, className, roster);
        return gone;
    }

    /** The note tells a machine on which the pupil's work still waits where to bring it, or to drop it. */
    private void retire(String id, String successor) throws IOException {
        school.write(school.former().resolve(id), successor);
        Files.deleteIfExists(school.moved().resolve(id));
        SchoolFolder.deleteTree(school.pupils().resolve(id));
    }

    private List<Pupil> replace(Roster roster, List<Pupil> pupils, UnaryOperator<Pupil> edit) throws IOException {
        List<Pupil> found = current(roster, pupils);
        String className = pupils.get(0).className();
        save(
                roster,
                className,
                roster.requireSameClass(className).pupils().stream()
                        .map(pupil -> found.contains(pupil) ? edit.apply(pupil) : pupil)
                        .toList());
        return found.stream().map(edit).toList();
    }

    /** Returns pupils as their class's list has them now. */
    private static List<Pupil> current(Roster roster, List<Pupil> pupils) {
        return pupils.stream()
                .map(pupil -> roster.requireSameClass(pupil.className()).pupils().stream()
                        .filter(listed -> listed.id().equals(pupil.id()))
                        .findFirst()
                        .orElseThrow(() -> SchoolFolder.refusal("class.changed")))
                .toList();
    }

    private static List<Pupil> without(Roster roster, String className, List<Pupil> pupils) {
        Set<String> ids = idsOf(pupils);
        return roster.requireSameClass(className).pupils().stream()
                .filter(pupil -> !ids.contains(pupil.id()))
                .toList();
    }

    private static Set<String> idsOf(List<Pupil> pupils) {
        return pupils.stream().map(Pupil::id).collect(Collectors.toSet());
    }

    /** A name that only resembles a class's may be meant for another class, and a guess would mix the two. */
    private static SchoolClass classFor(String typed, Roster roster) {
        String name = Normalizer.normalize(PlainText.oneLine(typed), Normalizer.Form.NFC)
                .strip();
        List<String> all = Stream.concat(
                        roster.classes().stream().map(SchoolClass::name), roster.unreadable().keySet().stream())
                .toList();
        List<String> alike = all.contains(name) ? List.of(name) : NameSearch.named(all, each -> each, name);
        if (!alike.isEmpty()) {
            if (!Player.keyOf(alike.get(0)).equals(Player.keyOf(name))) {
                throw SchoolFolder.refusal("class.alike", name, PlainText.oneLine(alike.get(0)));
            }
            return roster.requireSameClass(alike.get(0));
        }
        if (!CLASS_NAME.matcher(name).matches() || NameSearch.fold(name).isEmpty()) {
            throw SchoolFolder.refusal("class.name");
        }
        return new SchoolClass(name, List.of());
    }

    private void save(Roster roster, String className, List<Pupil> pupils) throws IOException {
        requireSureIds(roster, pupils);
        new Originals(school).keep(className);
        school.write(school.listOf(className), ClassFile.write(pupils));
    }

    /** A derived id may be that of another child, who is on a list that cannot be read. Saving it would make that last. */
    private static void requireSureIds(Roster roster, List<Pupil> pupils) {
        if (pupils.stream().map(Pupil::id).anyMatch(roster.derived()::contains)) {
            roster.requireEveryList();
        }
    }

    private <T> T change(Change<T> change) {
        // A file's lock keeps out other processes, but not other threads.
        synchronized (SchoolOffice.class) {
            school.requireReachable();
            Path lockFile = school.classes().resolve(".lock");
            try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                ParentRights.giveTo(lockFile);
                lock.lock();
                return change.make(Roster.read(school));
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
