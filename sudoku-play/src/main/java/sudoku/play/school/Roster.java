package sudoku.play.school;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;
import sudoku.play.config.IoReason;

/**
 * The school's classes at one moment.
 *
 * @param former for each id that is no longer in use, the pupil whom it was merged into, or an empty one if it was deleted
 * @param unreadable why, for each class whose file cannot be read
 * @param derived the ids that no list holds yet, and that were worked out from a class and a name
 */
public record Roster(
        List<SchoolClass> classes, Map<String, String> former, Map<String, Message> unreadable, Set<String> derived) {
    public static final Roster EMPTY = new Roster(List.of(), Map.of(), Map.of(), Set.of());

    /** Slow. Throws a {@link BadInputException} if the school folder is out of reach. */
    public static Roster read(SchoolFolder school) {
        return read(school, new ParsedFiles<>(), new ParsedFiles<>());
    }

    static Roster read(SchoolFolder school, ParsedFiles<List<Pupil>> knownLists, ParsedFiles<String> knownFormer) {
        school.requireReachable();
        Set<String> moved = new HashSet<>();
        Map<String, List<Pupil>> lists = new LinkedHashMap<>();
        Map<String, String> former = new HashMap<>();
        Map<String, Message> unreadable = new TreeMap<>();
        try {
            SchoolFolder.entriesOf(school.moved()).forEach(file -> moved.add(SchoolFolder.nameOf(file)));
            for (Path file : SchoolFolder.entriesOf(school.former())) {
                if (Pupil.isId(SchoolFolder.nameOf(file))) {
                    former.put(
                            SchoolFolder.nameOf(file),
                            knownFormer.get(file, () -> ClassFile.textOf(file).strip()));
                }
            }
            for (Path file : SchoolFolder.entriesOf(school.classes())) {
                String name = SchoolFolder.nameOf(file).replaceFirst("\\.csv$", "");
                if (name.contains("\uFFFD")) {
                    // Ids that are derived from a garbled name would differ from every other machine's.
                    unreadable.put(name, SchoolFolder.WORDS.message("file.garbled", file));
                } else if (SchoolFolder.nameOf(file).endsWith(".csv")) {
                    try {
                        lists.put(name, knownLists.get(file, () -> ClassFile.read(file, name)));
                    } catch (IOException e) {
                        unreadable.put(name, SchoolFolder.WORDS.message("file.bad", file, IoReason.of(e)));
                    } catch (BadInputException e) {
                        unreadable.put(name, SchoolFolder.WORDS.message("file.bad", file, e.reason()));
                    }
                } else if (name.matches("(?i).+\\.(csv|xlsx?|ods)")) {
                    unreadable.put(name, SchoolFolder.WORDS.message("file.not-csv", file));
                }
            }
        } catch (IOException e) {
            throw SchoolFolder.refusal("school.unreadable", school.classes(), IoReason.of(e));
        }
        return withIds(lists, former, unreadable, moved);
    }

    /**
     * A derived id passes over those in use, or next year's Ana in 3A would be given the folder of the one who has moved up.
     * That one's id is also among the moved, in case her new list is damaged or replaced.
     */
    private static Roster withIds(
            Map<String, List<Pupil>> lists,
            Map<String, String> former,
            Map<String, Message> unreadable,
            Set<String> moved) {
        Set<String> derived = new HashSet<>();
        Set<String> taken = new HashSet<>(moved);
        taken.addAll(former.keySet());
        lists.values().forEach(pupils -> pupils.forEach(pupil -> taken.add(pupil.id())));
        List<SchoolClass> classes = new ArrayList<>();
        lists.forEach((className, listed) -> {
            List<Pupil> pupils = new ArrayList<>();
            for (Pupil pupil : listed) {
                String id = former.containsKey(pupil.id()) ? "" : pupil.id();
                for (int attempt = 0; id.isEmpty(); attempt++) {
                    String tried = Pupil.derivedId(className, pupil.name(), attempt);
                    if (taken.add(tried)) {
                        derived.add(tried);
                        id = tried;
                    }
                }
                pupils.add(new Pupil(id, pupil.name(), pupil.group(), className));
            }
            classes.add(new SchoolClass(className, pupils));
        });
        classes.sort(NameSearch.order(SchoolClass::name));
        return new Roster(classes, former, unreadable, derived);
    }

    /** Lets each class whose file has gone bad stand as it was. */
    Roster orElse(Roster earlier) {
        Stream<SchoolClass> kept = earlier.classes.stream().filter(each -> unreadable.containsKey(each.name()));
        return new Roster(
                Stream.concat(classes.stream(), kept)
                        .sorted(NameSearch.order(SchoolClass::name))
                        .toList(),
                former,
                unreadable,
                derived);
    }

    public List<Message> problems() {
        return List.copyOf(unreadable.values());
    }

    public List<Pupil> pupils() {
        return classes.stream().flatMap(each -> each.pupils().stream()).toList();
    }

    public Optional<Pupil> withId(String id) {
        return pupils().stream().filter(pupil -> pupil.id().equals(id)).findFirst();
    }

    public Optional<SchoolClass> classNamed(String typed) {
        return classSpelt(typed)
                .or(() -> NameSearch.named(classes, SchoolClass::name, typed).stream()
                        .filter(alike -> !unreadable.containsKey(typed))
                        .findFirst());
    }

    Optional<SchoolClass> classSpelt(String name) {
        return classes.stream().filter(each -> each.name().equals(name)).findFirst();
    }

    /** Returns the very class that a teacher was looking at, and never one with a similar name. */
    SchoolClass requireSameClass(String name) {
        return classSpelt(name)
                .orElseThrow(() -> new BadInputException(
                        unreadable.getOrDefault(name, SchoolFolder.WORDS.message("class.changed"))));
    }

    /** For what depends on knowing every id that is in use. */
    void requireEveryList() {
        if (!unreadable.isEmpty()) {
            throw SchoolFolder.refusal("school.incomplete", problems().get(0));
        }
    }

    /** Returns a pupil who was read earlier as they are now, after any rename, move or merge. Refuses one who was deleted. */
    Pupil presentOf(Pupil earlier) {
        String id = successorOf(earlier.id()).orElseThrow(() -> SchoolFolder.refusal("pupil.gone", earlier.name()));
        return classSpelt(earlier.className()).stream()
                .flatMap(each -> each.pupils().stream())
                .filter(pupil -> pupil.id().equals(id))
                .findFirst()
                .or(() -> withId(id))
                .orElse(new Pupil(id, earlier.name(), earlier.group(), earlier.className()));
    }

    public SchoolClass requireClass(String typed) {
        return classNamed(typed)
                .orElseThrow(() ->
                        NameSearch.named(List.copyOf(unreadable.entrySet()), Map.Entry::getKey, typed).stream()
                                .findFirst()
                                .map(bad -> new BadInputException(bad.getValue()))
                                .orElseGet(() -> classes.isEmpty()
                                        ? SchoolFolder.refusal("school.empty")
                                        : SchoolFolder.refusal(
                                                "class.unknown",
                                                PlainText.excerpt(typed, 60),
                                                classes.stream()
                                                        .map(each -> PlainText.oneLine(each.name()))
                                                        .toList())));
    }

    /** Finds the one pupil of a name, in a class or in the whole school, or says why there is not just one. */
    public Pupil requirePupil(@Nullable String className, String typed) {
        List<Pupil> among =
                className == null ? pupils() : requireClass(className).pupils();
        List<Pupil> found = NameSearch.named(among, Pupil::name, typed);
        if (found.stream().map(Pupil::id).distinct().count() == 1) {
            return found.get(0);
        }
        List<Pupil> near = found.isEmpty() ? NameSearch.filter(among, Pupil::name, typed) : found;
        Message choices = Message.anyOf(near.stream()
                .limit(5)
                .map(pupil -> pupil.name() + " (" + PlainText.oneLine(pupil.className()) + ")")
                .toList());
        String key = !found.isEmpty() ? "pupil.several" : near.isEmpty() ? "pupil.unknown" : "pupil.near";
        throw SchoolFolder.refusal(key, PlainText.excerpt(typed, 100), choices);
    }

    /** Returns the id whose folder now takes this one's work, or nothing if the pupil was deleted. */
    Optional<String> successorOf(String id) {
        String current = id;
        for (int merges = 0; merges <= former.size() && former.containsKey(current); merges++) {
            current = former.getOrDefault(current, "");
        }
        return Optional.of(current).filter(Pupil::isId);
    }
}
