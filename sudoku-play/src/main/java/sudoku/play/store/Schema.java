package sudoku.play.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Objects;

/** Recognises our files and brings them up to date. Version N is made by running {@code schema-N.sql} on N - 1. */
final class Schema {
    static final int VERSION = 2;
    /** "Sudo" in ASCII. */
    static final int APPLICATION_ID = 0x5375646F;

    private Schema() {}

    /** Returns the file's version, 0 for an empty one; refuses another program's file and a newer version's. */
    static int versionOf(Sql sql, Path file) throws SQLException {
        // One statement, so that another copy of the program cannot make the tables between the readings.
        Header header = sql.first(
                        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                                + " FROM pragma_application_id, pragma_user_version",
                        row -> new Header(row.getInt(1), row.getInt(2), row.getInt(3)))
                .orElseThrow();
        if (header.applicationId() != APPLICATION_ID && (header.applicationId() != 0 || header.tables() > 0)) {
            throw notOurs("fault.foreign", file);
        }
        if (header.version() > VERSION) {
            throw notOurs("fault.newer", file);
        }
        return header.version();
    }

    /** Call inside a transaction. */
    static int upgrade(Sql sql, Path file) throws SQLException {
        int found = versionOf(sql, file);
        for (int version = found + 1; version <= VERSION; version++) {
            for (String statement : script(version).split(";\n", -1)) {
                if (!statement.isBlank()) {
                    sql.update(statement);
                }
            }
        }
        sql.update("PRAGMA application_id = " + APPLICATION_ID);
        sql.update("PRAGMA user_version = " + VERSION);
        return found;
    }

    private static StoreException notOurs(String key, Path file) {
        return new StoreException(StoreException.Fault.NOT_OURS, StoreException.TEXT.message(key, file), null);
    }

    private static String script(int version) {
        try (InputStream script = Schema.class.getResourceAsStream("schema-" + version + ".sql")) {
            return new String(Objects.requireNonNull(script).readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private record Header(int applicationId, int version, int tables) {}
}
