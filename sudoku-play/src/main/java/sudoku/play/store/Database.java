package sudoku.play.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.play.config.DataFolder;
import sudoku.play.config.IoReason;
import sudoku.play.store.StoreException.Fault;

/**
 * The file {@code sudoku.db}. Each piece of work opens it anew, which costs about a millisecond and means that a share
 * that comes back simply works again. Every method may block and may throw {@link StoreException}. For use by one
 * thread.
 */
public final class Database {
    private final DataFolder folder;
    private final Path file;
    private final Backups backups;
    private final Consumer<Message> lost;
    private RunMark mark = new RunMark();
    private boolean folderWasThere;
    private @Nullable List<Path> damagedFilesKnown;
    private Object lastStamp = "";

    /** Touches nothing yet. {@code lost} hears when what was written here is gone, before any more work is done. */
    public Database(DataFolder folder, Consumer<Message> lost) {
        this.folder = folder;
        this.file = fileIn(folder.path());
        this.backups = new Backups(file);
        this.lost = lost;
    }

    /** Loads the driver on a thread of its own, and touches no database. For a start-up that has a core to spare. */
    public static void preloadDriver(DataFolder data) {
        Thread loader = new Thread(() -> {
            try {
                NativeSqlite.load(data);
            } catch (StoreException e) {
                // The first real use fails alike, and reports it.
            }
        });
        loader.setDaemon(true);
        loader.start();
    }

    public static Path fileIn(Path folder) {
        return folder.resolve("sudoku.db");
    }

    static Path journalOf(Path file) {
        return file.resolveSibling(file.getFileName() + "-journal");
    }

    public Backups backups() {
        return backups;
    }

    /** Does the work as one transaction: wholly or not at all. */
    public <T> T write(Sql.Work<T> work) {
        return read(sql -> mark.counting(sql, work));
    }

    /**
     * Repeats in this run's spare what {@link #write} has put into the database. Until the next backup, it is the only
     * other copy. A spare has the database's schema, so it is offered and restored as a backup is.
     */
    public void writeSpare(Sql.Work<?> work) {
        Path spare = backups.spareOf(mark.id());
        try (Sql sql = Sql.open(spare, false)) {
            // Against a power failure, the database itself is safe.
            sql.pragmas("synchronous = OFF");
            sql.inTransaction(locked -> {
                Schema.upgrade(locked, spare);
                mark.copyTo(locked);
                work.run(locked);
                return true;
            });
        } catch (SQLException | BadInputException e) {
            // That costs only the spare's protection, and the database has the write.
        }
    }

    /** Does the work in the database, and then again in the spare. */
    public <T> T writeTwice(Sql.Work<T> work) {
        T result = write(work);
        writeSpare(work);
        return result;
    }

    /** Deletes a player, down to the bytes, here and in every copy. Returns the files in which that could not be done. */
    public List<Path> erase(Player player) {
        // Under the lock, so that no backup is made in between.
        List<Path> unclean = write(sql -> {
            PlayerTable players = new PlayerTable(sql);
            Player stored = players.find(player).orElse(player);
            players.erase(stored);
            return new ArrayList<>(backups.erase(stored, players.all()));
        });
        try {
            // Free space may still hold earlier states of the player's rows.
            read(sql -> sql.update("VACUUM"));
        } catch (StoreException e) {
            unclean.add(file);
        }
        return unclean;
    }

    /** Adds what the offered backups hold to the database. */
    public boolean restore() {
        return read(sql -> backups.restore(sql, mark));
    }

    /** Writes with another database attached as {@code old}, and backs up at once, since no spare has what that brings. */
    void absorb(Path other, Sql.Work<?> merge) {
        read(sql -> {
            sql.update("ATTACH ? AS old", Sql.uriOf(other));
            mark.counting(sql, merge);
            sql.update("DETACH old");
            return backups.make(sql);
        });
    }

    public <T> T read(Sql.Work<T> work) {
        try {
            return attempt(work);
        } catch (StoreException e) {
            if (e.fault() != Fault.DAMAGED) {
                throw e;
            }
            backups.setDamagedFileAside()
                    .ifPresent(aside -> startAfresh(StoreException.TEXT.message("notice.set-aside", aside)));
            return attempt(work);
        }
    }

    /** Makes sure that this run's writes are still there. */
    public void checkForLoss() {
        if (mark.hasWritten()) {
            read(sql -> true);
        }
    }

    /** Does the same, but spares a network share unless the file's size or date has changed. */
    public void checkForLossIfChanged() {
        Object stamp = List.of(file.toFile().length(), file.toFile().lastModified());
        if (!stamp.equals(lastStamp)) {
            checkForLoss();
            lastStamp = stamp;
        }
    }

    /** Lets the next piece of work make the data folder again after it has vanished. */
    public void allowNewFolder() {
        folderWasThere = false;
    }

    private <T> T attempt(Sql.Work<T> work) {
        requireFolder();
        NativeSqlite.load(folder);
        try (Sql sql = Sql.open(file, false)) {
            if (Schema.versionOf(sql, file) < Schema.VERSION) {
                sql.inTransaction(locked -> Schema.upgrade(locked, file) == 0 && backups.offer());
            }
            if (mark.isMissingFrom(sql)) {
                startAfresh(whatBecameOfTheFile());
            }
            if (damagedFilesKnown == null) {
                backups.offerIfAhead(sql);
                damagedFilesKnown = backups.damagedFiles();
            }
            return work.run(sql);
        } catch (SQLException e) {
            throw StoreException.of(e, file);
        }
    }

    private Message whatBecameOfTheFile() {
        List<Path> known = Objects.requireNonNullElse(damagedFilesKnown, List.of());
        List<Path> setAsideSince = backups.damagedFiles().stream()
                .filter(aside -> !known.contains(aside))
                .toList();
        return setAsideSince.isEmpty()
                ? StoreException.TEXT.message("notice.replaced", file)
                : StoreException.TEXT.message("notice.set-aside", setAsideSince);
    }

    private void startAfresh(Message why) {
        mark = new RunMark();
        damagedFilesKnown = null;
        lost.accept(why);
    }

    static void requireRequiredFolder(DataFolder folder) {
        folder.missingRequirement().ifPresent(required -> {
            throw new StoreException("fault.required", required);
        });
    }

    private void requireFolder() {
        requireRequiredFolder(folder);
        // Most likely a share that has dropped. A new folder in its place would split the player's games in two.
        if (folderWasThere && !Files.isDirectory(folder.path())) {
            throw new StoreException(Fault.FOLDER_GONE, StoreException.TEXT.message("fault.gone", folder.path()), null);
        }
        try {
            folder.make();
        } catch (IOException e) {
            throw new StoreException("fault.folder", folder.path(), IoReason.of(e));
        }
        folderWasThere = true;
    }
}
