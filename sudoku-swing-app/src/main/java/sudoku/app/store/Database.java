package sudoku.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.function.Consumer;
import sudoku.app.config.IoReason;
import sudoku.app.store.StoreException.Fault;
import sudoku.engine.text.Message;

/**
 * The file {@code sudoku.db}. Each piece of work opens it anew, which costs about a millisecond and means that a share
 * that comes back, or a file that was replaced, simply works again. Every method may block and may throw {@link
 * StoreException}. For use by one thread.
 */
public final class Database {
    private final Path folder;
    private final Path file;
    private final Backups backups;
    private final Consumer<Message> notices;
    private boolean folderWasThere;

    /** Touches nothing yet. {@code notices} hears of a damaged file that has been set aside. */
    public Database(Path folder, Consumer<Message> notices) {
        this.folder = folder;
        this.file = fileIn(folder);
        this.backups = new Backups(file);
        this.notices = notices;
    }

    /** Reads any of our database files, such as another machine's, without writing a byte. */
    public static <T> T readOnly(Path file, Path dataDir, Sql.Work<T> work) {
        if (!Files.isRegularFile(file)) {
            throw new StoreException("fault.missing", file);
        }
        if (!Files.isReadable(file)) {
            throw new StoreException("fault.unreadable", file);
        }
        NativeSqlite.load(dataDir);
        try {
            return Files.exists(journalOf(file)) ? readScratchCopy(file, work) : readAs(file, file, work);
        } catch (SQLException e) {
            throw StoreException.of(e, file);
        } catch (IOException e) {
            throw new StoreException("fault.other", file, IoReason.of(e));
        }
    }

    static Path journalOf(Path file) {
        return file.resolveSibling(file.getFileName() + "-journal");
    }

    /** A machine that died while saving leaves a journal, and the file cannot be read until that is rolled back. */
    private static <T> T readScratchCopy(Path file, Sql.Work<T> work) throws IOException, SQLException {
        try {
            return readAs(file, file, work);
        } catch (SQLException needsRollingBack) {
            Path copy = Files.createTempFile("sudoku", ".db");
            try {
                Files.write(copy, Files.readAllBytes(file));
                Files.write(journalOf(copy), Files.readAllBytes(journalOf(file)));
                return readAs(file, copy, work);
            } finally {
                Files.deleteIfExists(journalOf(copy));
                Files.delete(copy);
            }
        }
    }

    private static <T> T readAs(Path original, Path opened, Sql.Work<T> work) throws SQLException {
        try (Sql sql = Sql.open(opened, opened.equals(original))) {
            if (Schema.versionOf(sql, original) == 0) {
                throw new StoreException("fault.foreign", original);
            }
            return work.run(sql);
        }
    }

    /** Loads the driver on a thread of its own, and touches no database. For a start-up that has a core to spare. */
    public static void preloadDriver(Path dataDir) {
        Thread loader = new Thread(() -> {
            try {
                NativeSqlite.load(dataDir);
                Sql.settings(false);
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

    public Backups backups() {
        return backups;
    }

    /** Does the work as one transaction: wholly or not at all. */
    public <T> T write(Sql.Work<T> work) {
        return read(sql -> sql.inTransaction(work));
    }

    public <T> T read(Sql.Work<T> work) {
        try {
            return attempt(work);
        } catch (StoreException e) {
            if (e.fault() != Fault.DAMAGED) {
                throw e;
            }
            backups.setDamagedFileAside().ifPresent(notices);
            return attempt(work);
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
                sql.inTransaction(locked -> Schema.upgrade(locked, file) == 0 && backups.reserveForOffer());
            }
            return work.run(sql);
        } catch (SQLException e) {
            throw StoreException.of(e, file);
        }
    }

    private void requireFolder() {
        if (!Files.isDirectory(folder)) {
            // Most likely a share that has dropped. A new folder in its place would split the player's games in two.
            if (folderWasThere) {
                throw new StoreException(Fault.FOLDER_GONE, StoreException.TEXT.message("fault.gone", folder), null);
            }
            try {
                Files.createDirectories(folder);
            } catch (IOException e) {
                throw new StoreException("fault.folder", folder, IoReason.of(e));
            }
        }
        folderWasThere = true;
    }
}
