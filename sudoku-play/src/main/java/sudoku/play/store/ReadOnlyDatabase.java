package sudoku.play.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import sudoku.engine.text.Message;
import sudoku.play.config.DataFolder;
import sudoku.play.config.IoReason;

/** Reads any of our database files, such as another machine's, without writing a byte. */
public final class ReadOnlyDatabase {
    private static final int HEADER_BYTES = 100;
    private static final int TRIES = 3;
    /** A larger file would hold up the rest of the class, and could fill the temp folder. */
    private static final int MOST_MEGABYTES = 250;

    private ReadOnlyDatabase() {}

    /** Returns the data folder's own database, if it has one. Throws if that cannot be known just now. */
    public static Optional<Path> own(DataFolder data) {
        Database.requireRequiredFolder(data);
        return Optional.of(Database.fileIn(data.path())).filter(Files::exists);
    }

    public static <T> T read(Path file, DataFolder data, Sql.Work<T> work) {
        return read(file, data, false, work);
    }

    /** Reads a copy and takes no lock, so that whoever is playing never waits, however slow the network. */
    public static <T> T readUnnoticed(Path file, DataFolder data, Sql.Work<T> work) {
        return read(file, data, true, work);
    }

    /** Returns a whole database as it was at one moment, though somebody may be playing in it. */
    public static byte[] bytesOf(Path file, DataFolder data) throws IOException {
        Path folder = Files.createTempDirectory("sudoku");
        Path copy = Database.fileIn(folder);
        try {
            readUnnoticed(file, data, sql -> sql.update("VACUUM INTO ?", Sql.uriOf(copy)));
            return Files.readAllBytes(copy);
        } finally {
            Files.deleteIfExists(copy);
            Files.delete(folder);
        }
    }

    /** Returns something that changes with each write, or nothing if that cannot be told just now. */
    public static Optional<String> stampOf(Path file, DataFolder data) {
        requireOrdinaryFiles(file);
        try {
            return isOwn(file, data) ? Optional.empty() : Optional.of(stampOf(file));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** Returns a reason not to trust a file whose tables can still be read, if there is one. */
    public static Optional<Message> damageIn(Sql sql, Path file) throws SQLException {
        return sql.first("PRAGMA quick_check(1)", row -> row.getString(1))
                .filter(verdict -> !verdict.equals("ok"))
                .map(verdict -> StoreException.TEXT.message("fault.partly", file));
    }

    /** A database's header counts its writes, and a journal's has a number that is drawn anew for each write. */
    private static String stampOf(Path file) throws IOException {
        String database = stampOfOne(file);
        try {
            return database + stampOfOne(Database.journalOf(file));
        } catch (NoSuchFileException noJournal) {
            return database;
        }
    }

    private static String stampOfOne(Path file) throws IOException {
        try (InputStream input = Files.newInputStream(file)) {
            return Arrays.toString(input.readNBytes(HEADER_BYTES)) + Files.size(file) + Files.getLastModifiedTime(file);
        }
    }

    /** Opening a pipe would wait for ever, and SQLite opens the files beside a database too. */
    private static void requireOrdinaryFiles(Path file) {
        for (String ending : List.of("", "-journal", "-wal", "-shm")) {
            Path each = Path.of(file + ending);
            try {
                if (!Files.readAttributes(each, BasicFileAttributes.class).isRegularFile()) {
                    throw new StoreException("fault.not-a-file", each);
                }
            } catch (IOException absent) {
                // Only the database itself must be there, which reading it shows.
            }
        }
    }

    /** This program's own database is never copied: to close it behind SQLite's back would drop its locks. */
    public static boolean isOwn(Path file, DataFolder data) {
        try {
            return Files.isSameFile(file, Database.fileIn(data.path()));
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    private static <T> T read(Path file, DataFolder data, boolean unnoticed, Sql.Work<T> work) {
        requireOrdinaryFiles(file);
        if (!Files.exists(file)) {
            throw new StoreException("fault.missing", file);
        }
        if (!Files.isReadable(file)) {
            throw new StoreException("fault.unreadable", file);
        }
        NativeSqlite.load(data);
        try {
            if (unnoticed && !isOwn(file, data)) {
                return readCopy(file, work);
            }
            return Files.exists(Database.journalOf(file)) ? readScratchCopy(file, work) : readAs(file, file, work);
        } catch (SQLException e) {
            throw StoreException.of(e, file);
        } catch (IOException e) {
            throw new StoreException("fault.other", file, IoReason.of(e));
        }
    }

    /** A machine that died while saving leaves a journal, and the file cannot be read until that is rolled back. */
    private static <T> T readScratchCopy(Path file, Sql.Work<T> work) throws IOException, SQLException {
        try {
            return readAs(file, file, work);
        } catch (SQLException needsRollingBack) {
            return readCopy(file, work);
        }
    }

    /** A copy that a write has cut across is made again. One with a journal is rolled back to the last whole state. */
    private static <T> T readCopy(Path file, Sql.Work<T> work) throws IOException, SQLException {
        // In the temp folder itself, the copy would be opened to every user of that folder.
        Path folder = Files.createTempDirectory("sudoku");
        Path copy = Database.fileIn(folder);
        try {
            for (int tried = 1; tried <= TRIES; tried++) {
                String before = stampOf(file);
                copy(file, copy);
                Files.deleteIfExists(Database.journalOf(copy));
                try {
                    copy(Database.journalOf(file), Database.journalOf(copy));
                } catch (NoSuchFileException noJournal) {
                    // No write is under way, or one has just ended, which the stamp will show.
                }
                if (before.equals(stampOf(file))) {
                    return readAs(file, copy, work);
                }
            }
            throw new StoreException("fault.changing", file);
        } finally {
            Files.deleteIfExists(Database.journalOf(copy));
            Files.deleteIfExists(copy);
            Files.delete(folder);
        }
    }

    private static void copy(Path file, Path copy) throws IOException {
        if (Files.size(file) > MOST_MEGABYTES * 1_000_000L) {
            throw new StoreException("fault.huge", file, MOST_MEGABYTES);
        }
        // As a stream, so that the copy of a read-only file can be rolled back.
        try (InputStream input = Files.newInputStream(file)) {
            Files.copy(input, copy, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static <T> T readAs(Path original, Path opened, Sql.Work<T> work) throws SQLException {
        try (Sql sql = Sql.open(opened, opened.equals(original))) {
            if (Schema.versionOf(sql, original) == 0) {
                throw new StoreException("fault.foreign", original);
            }
            return work.run(sql);
        } catch (StoreException | CancellationException e) {
            throw e;
        } catch (RuntimeException nonsense) {
            // SQLite keeps no checksums, so one bad byte can give a row any value, or none.
            throw new StoreException(
                    StoreException.Fault.DAMAGED, StoreException.TEXT.message("fault.damaged", original), nonsense);
        }
    }
}
