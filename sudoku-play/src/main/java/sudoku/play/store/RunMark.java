package sudoku.play.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * What one run of the program leaves in the database: a count of its writes. A file that shows fewer has been emptied,
 * replaced or set aside meanwhile, whatever its name, size and date.
 */
final class RunMark {
    private static final int RUNS_KEPT = 1000;

    private final String id = UUID.randomUUID().toString();
    private long writes;

    /** Tells whether one database has writes that the other lacks. */
    static boolean isAhead(Sql one, Sql other) throws SQLException {
        // Older runs may have been forgotten by either.
        List<Map.Entry<String, Long>> latest = one.list(
                "SELECT id, writes FROM run ORDER BY rowid DESC LIMIT 10",
                row -> Map.entry(row.getString(1), row.getLong(2)));
        for (Map.Entry<String, Long> run : latest) {
            if (writesOf(run.getKey(), other) < run.getValue()) {
                return true;
            }
        }
        return false;
    }

    boolean isMissingFrom(Sql sql) throws SQLException {
        return writes > 0 && writesOf(id, sql) < writes;
    }

    /** Does the work and counts it, as one transaction. */
    <T> T counting(Sql sql, Sql.Work<T> work) throws SQLException {
        T result = sql.inTransaction(locked -> {
            if (writes == 0) {
                locked.update("DELETE FROM run WHERE rowid < (SELECT max(rowid) FROM run) - ?", RUNS_KEPT);
            }
            record(locked, writes + 1);
            return work.run(locked);
        });
        writes++;
        return result;
    }

    void copyTo(Sql spare) throws SQLException {
        record(spare, writes);
    }

    String id() {
        return id;
    }

    boolean hasWritten() {
        return writes > 0;
    }

    private void record(Sql sql, long count) throws SQLException {
        sql.update("INSERT INTO run VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET writes = ?2", id, count);
    }

    private static long writesOf(String run, Sql sql) throws SQLException {
        return sql.number("SELECT writes FROM run WHERE id = ?", run);
    }
}
