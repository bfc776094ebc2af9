package sudoku.play.store;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.play.config.DataFolder;
import sudoku.play.config.IoReason;

/**
 * One run's file on this machine, for work that cannot reach a pupil's folder. It has the database's schema. A lock tells
 * other runs that it is still in use, and the system lifts that if the run is killed.
 */
public final class Outbox {
    /** Closing any channel to a file lifts this process's lock on it, so a file in use here must not even be tried. */
    private static final Set<Path> IN_USE = ConcurrentHashMap.newKeySet();

    private final DataFolder data;
    private final Path file;
    private @Nullable FileChannel lock;

    /** Touches nothing until there is something to hold. */
    public Outbox(DataFolder data) {
        this(data, folderIn(data).resolve(UUID.randomUUID() + ".db"));
    }

    private Outbox(DataFolder data, Path file) {
        this.data = data;
        this.file = file;
    }

    /** Hands over each file that a finished run has left, and deletes it if that returns true. Tells whether none is left. */
    public static boolean collect(DataFolder data, Predicate<Path> deliver) {
        File[] files = folderIn(data).toFile().listFiles((folder, name) -> name.endsWith(".db"));
        List<File> oldestFirst = Stream.of(files == null ? new File[0] : files)
                .sorted(Comparator.comparingLong(File::lastModified))
                .toList();
        boolean all = true;
        for (File each : oldestFirst) {
            Outbox left = new Outbox(data, each.toPath());
            try {
                if (left.claim() && (left.isBlank() || deliver.test(left.file))) {
                    left.clear();
                } else {
                    all = false;
                }
            } catch (IOException | SQLException | StoreException stillOutOfReach) {
                all = false;
            } finally {
                left.release();
            }
        }
        return all;
    }

    public void hold(Sql.Work<?> work) {
        try {
            data.make();
            Files.createDirectories(folderIn(data));
            if (lock == null && !claim()) {
                throw new StoreException("fault.locked", file);
            }
            NativeSqlite.load(data);
            try (Sql sql = Sql.open(file, false)) {
                sql.inTransaction(locked -> {
                    Schema.upgrade(locked, file);
                    work.run(locked);
                    return true;
                });
            }
        } catch (IOException e) {
            throw new StoreException("fault.other", file, IoReason.of(e));
        } catch (SQLException e) {
            throw StoreException.of(e, file);
        }
    }

    /** Deletes the file, once its work is in the pupil's folder. */
    public void clear() {
        if (lock != null) {
            file.toFile().delete();
            Database.journalOf(file).toFile().delete();
            release();
            lockFile().toFile().delete();
        }
    }

    /** Leaves the file for {@link #collect}. */
    public void release() {
        FileChannel held = lock;
        lock = null;
        if (held != null) {
            try {
                held.close();
            } catch (IOException e) {
                // The lock ends with the process at the latest.
            }
            IN_USE.remove(file);
        }
    }

    /** Opening rolls back a write that a killed run left, which may have been its first. */
    private boolean isBlank() throws SQLException {
        NativeSqlite.load(data);
        try (Sql sql = Sql.open(file, false)) {
            return Schema.versionOf(sql, file) == 0;
        }
    }

    private boolean claim() throws IOException {
        if (!IN_USE.add(file)) {
            return false;
        }
        try {
            lock = FileChannel.open(lockFile(), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            IN_USE.remove(file);
            throw e;
        }
        if (lock.tryLock() == null) {
            release();
        }
        return lock != null;
    }

    private Path lockFile() {
        return file.resolveSibling(file.getFileName() + ".lock");
    }

    private static Path folderIn(DataFolder data) {
        return data.path().resolve("waiting");
    }
}
