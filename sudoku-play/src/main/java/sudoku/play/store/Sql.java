package sudoku.play.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteOpenMode;

/** One open connection. Values are always bound, never pasted into a statement. */
public final class Sql implements AutoCloseable {
    private static final int BUSY_MILLIS = 3000;

    private final Connection connection;
    /** The journal, if this connection may write and other logins share the folder. */
    private final @Nullable Path sharedJournal;

    /** Something done with a connection. */
    public interface Work<T> {
        T run(Sql sql) throws SQLException;
    }

    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    private Sql(Connection connection, @Nullable Path sharedJournal) {
        this.connection = connection;
        this.sharedJournal = sharedJournal;
    }

    static Sql open(Path file, boolean readOnly) throws SQLException {
        boolean shared = !readOnly && SharedFiles.isShared(file);
        SQLiteConfig settings = settings(readOnly);
        if (shared) {
            SharedFiles.share(file);
            // Linux may refuse this flag for another login's file in a sticky folder.
            settings.resetOpenMode(SQLiteOpenMode.CREATE);
        }
        Sql sql = new Sql(
                settings.createConnection("jdbc:sqlite:" + uriOf(file)), shared ? Database.journalOf(file) : null);
        try {
            if (shared) {
                // The journal may be a killed run's, which only its login may delete. So a commit empties it instead,
                // and the first reading, which rolls it back, is in the one mode in which that does not delete it.
                sql.pragmas(
                        "locking_mode = EXCLUSIVE", "journal_mode = TRUNCATE", "locking_mode = NORMAL", "user_version");
            }
            // A commit is the deleting of the journal. Only EXTRA waits for that to reach the disk, and on macOS
            // only fullfsync waits for anything to.
            sql.pragmas("synchronous = EXTRA", "fullfsync = ON");
            return sql;
        } catch (SQLException e) {
            sql.connection.close();
            throw e;
        }
    }

    private static SQLiteConfig settings(boolean readOnly) {
        SQLiteConfig config = new SQLiteConfig();
        config.setReadOnly(readOnly);
        config.setOpenMode(SQLiteOpenMode.OPEN_URI);
        config.setBusyTimeout(BUSY_MILLIS);
        config.enforceForeignKeys(true);
        config.setTempStore(SQLiteConfig.TempStore.MEMORY);
        config.setGetGeneratedKeys(false);
        return config;
    }

    /** A URI keeps {@code ?} and {@code #} in folder names harmless. SQLite wants a share's host in the path. */
    static String uriOf(Path file) {
        return file.toAbsolutePath().toUri().toASCIIString().replaceFirst("^file://(?!/)", "file:////");
    }

    static @Nullable Instant instant(ResultSet row, int column) throws SQLException {
        long millis = row.getLong(column);
        return row.wasNull() ? null : Instant.ofEpochMilli(millis);
    }

    /** Takes the write lock at once, so that two programs wait for each other instead of deadlocking. */
    <T> T inTransaction(Work<T> work) throws SQLException {
        update("BEGIN IMMEDIATE");
        if (sharedJournal != null) {
            // SQLite would give it the database's mode, but not its group.
            SharedFiles.share(sharedJournal);
        }
        // On failure, closing the connection rolls back.
        T result = work.run(this);
        update("COMMIT");
        return result;
    }

    void pragmas(String... settings) throws SQLException {
        for (String setting : settings) {
            try (PreparedStatement pragma = connection.prepareStatement("PRAGMA " + setting)) {
                pragma.execute();
            }
        }
    }

    int update(String statement, @Nullable Object... values) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(statement)) {
            bind(prepared, values);
            return prepared.executeUpdate();
        }
    }

    <T> List<T> list(String query, Row<T> reader, @Nullable Object... values) throws SQLException {
        try (PreparedStatement prepared = connection.prepareStatement(query)) {
            bind(prepared, values);
            try (ResultSet rows = prepared.executeQuery()) {
                List<T> found = new ArrayList<>();
                while (rows.next()) {
                    found.add(reader.read(rows));
                }
                return found;
            }
        }
    }

    <T> Optional<T> first(String query, Row<T> reader, @Nullable Object... values) throws SQLException {
        return list(query, reader, values).stream().findFirst();
    }

    long number(String query, @Nullable Object... values) throws SQLException {
        return first(query, row -> row.getLong(1), values).orElse(0L);
    }

    private static void bind(PreparedStatement prepared, @Nullable Object[] values) throws SQLException {
        for (int i = 0; i < values.length; i++) {
            prepared.setObject(i + 1, values[i] instanceof Instant instant ? instant.toEpochMilli() : values[i]);
        }
    }

    @Override
    public void close() throws SQLException {
        try (connection) {
            if (sharedJournal != null) {
                // This deletes the emptied journal, where that is allowed.
                pragmas("journal_mode = DELETE");
            }
        } catch (SQLException lockedOrDamaged) {
            // What was committed stays so, and an empty journal does no harm.
        }
    }
}
