package sudoku.play.school;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.play.config.Installation;
import sudoku.play.session.Profile;
import sudoku.play.session.Storage;
import sudoku.play.store.Outbox;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.Transfer;

/**
 * One machine's link to the school folder. It remembers the classes and their work, so that the next pupil can take over while
 * the share is away, and it delivers the work that had to wait. Callable from any thread, and slow.
 */
public final class SchoolDesk {
    private final Installation installation;
    private final SchoolFolder folder;
    private final Map<String, List<SetWork>> work = new ConcurrentHashMap<>();
    private final ParsedFiles<List<Pupil>> listFiles = new ParsedFiles<>();
    private final ParsedFiles<String> formerFiles = new ParsedFiles<>();
    private final ParsedFiles<SetWork> workFiles = new ParsedFiles<>();
    private volatile Roster known = Roster.EMPTY;

    /** A pupil at this machine, with their database open. Closing the storage ends it. */
    public record Sitting(Pupil pupil, Storage storage, Profile profile) {}

    private SchoolDesk(Installation installation, SchoolFolder folder) {
        this.installation = installation;
        this.folder = folder;
    }

    /** Touches no folder. */
    public static Optional<SchoolDesk> of(Installation installation) {
        return SchoolFolder.of(installation).map(folder -> new SchoolDesk(installation, folder));
    }

    public SchoolFolder folder() {
        return folder;
    }

    /** Returns at once what was last read. */
    public Roster known() {
        return known;
    }

    /** Reads the classes. While the share is away, returns those last read, and throws only if there are none. */
    public Roster roster() {
        if (known.classes().isEmpty() || Files.isDirectory(folder.classes())) {
            // One at a time, so that whoever asks during the first reading does not parse every list again.
            synchronized (listFiles) {
                known = Roster.read(folder, listFiles, formerFiles).orElse(known);
            }
        }
        return known;
    }

    /** Returns what is set for the pupils who are now in a class, the latest first. */
    public List<SetWork> workOf(String className, Consumer<Message> unreadable) {
        if (Files.isDirectory(folder.classes())) {
            Optional<SchoolClass> present = known.classSpelt(className).or(() -> latest().classSpelt(className));
            work.put(
                    className,
                    WorkFile.readAll(folder, className, workFiles, unreadable).stream()
                            .flatMap(each -> present.flatMap(each::asItStandsIn).stream())
                            .toList());
        }
        return work.getOrDefault(className, List.of());
    }

    /** Returns what is set for a pupil, and has its games open with the view, the pictures and the clock that the teacher chose. */
    public List<SetWork> workOf(Sitting sitting, Consumer<Message> unreadable) {
        List<SetWork> all = workOf(sitting.pupil().className(), unreadable);
        Map<String, Map<String, String>> choices = new HashMap<>();
        all.forEach(each -> each.codesOf(sitting.pupil()).forEach(code -> choices.putIfAbsent(code, each.choices())));
        sitting.profile().preferences().presetFor(choices);
        return all;
    }

    /** Returns a pupil as the lists have them now or, while those are out of reach, had them last. Refuses one who was deleted. */
    public Pupil presentOf(Pupil picked) {
        return latest().presentOf(picked);
    }

    private Roster latest() {
        try {
            return roster();
        } catch (BadInputException outOfReach) {
            return known;
        }
    }

    /** The pupil may have been picked from an old list, and a folder that a teacher has removed must not be made again. */
    public Sitting seat(Pupil picked) {
        deliver();
        Pupil pupil = presentOf(picked);
        Installation theirs = installation.withData(folder.dataOf(pupil.id()));
        Storage storage = new Storage(theirs, new Outbox(installation.data()));
        Sitting sitting = new Sitting(
                pupil, storage, Profile.ofPupil(storage, theirs, pupil.player()).join());
        workOf(sitting, unreadable -> {});
        return sitting;
    }

    /** Brings the work that waits on this machine to its pupils' folders, whoever they are. Tells whether none is left. */
    public synchronized boolean deliver() {
        return Outbox.collect(installation.data(), this::deliver);
    }

    private boolean deliver(Path file) {
        if (!Files.isDirectory(folder.classes())) {
            return false;
        }

        try {
            Roster roster = Roster.read(folder, listFiles, formerFiles);
            for (Player player :
                    ReadOnlyDatabase.readUnnoticed(file, installation.data(), sql -> new PlayerTable(sql).all())) {
                roster.successorOf(player.id())
                        .ifPresent(id -> new Transfer(file, player, installation.data())
                                .into(folder.dataOf(id), new Player(id, player.name()), true));
            }
            return true;
        } catch (BadInputException outOfReach) {
            return false;
        }
    }
}
