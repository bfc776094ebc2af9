package sudoku.play.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import sudoku.play.config.DataFolder;
import sudoku.play.config.IoReason;

/**
 * Adds one player's games, results, lessons and preferences from any of our databases to a pupil's. It only adds, so it can be
 * repeated, and the source is only read. Slow.
 *
 * @param own this machine's data folder
 */
public record Transfer(Path source, Player from, DataFolder own) {
    /** Merges into a pupil's database. If the source is {@code newer}, its preferences replace the pupil's. */
    public void into(DataFolder target, Player pupil, boolean newer) {
        try {
            Path scratch = Files.createTempDirectory("sudoku");
            Path extract = Database.fileIn(scratch);
            try {
                Files.write(extract, ReadOnlyDatabase.bytesOf(source, own));
                try (Sql sql = Sql.open(extract, false)) {
                    sql.inTransaction(locked -> keepOnlyThePlayer(locked, pupil));
                }
                new Database(target, loss -> {}).absorb(extract, sql -> merge(sql, pupil, newer));
            } finally {
                Files.deleteIfExists(Database.journalOf(extract));
                Files.deleteIfExists(extract);
                Files.delete(scratch);
            }
        } catch (SQLException e) {
            throw StoreException.of(e, source);
        } catch (IOException e) {
            throw new StoreException("fault.other", source, IoReason.of(e));
        }
    }

    private int keepOnlyThePlayer(Sql sql, Player pupil) throws SQLException {
        Schema.upgrade(sql, source);
        sql.update("DELETE FROM login");
        sql.update("DELETE FROM sighting WHERE player_id IS NOT ?", from.id());
        sql.update("DELETE FROM player WHERE id <> ?", from.id());
        return sql.update(
                "UPDATE player SET id = ?, name = ?, name_key = ?",
                pupil.id(),
                pupil.name(),
                Player.keyOf(pupil.name()));
    }

    private static boolean merge(Sql sql, Player pupil, boolean newer) throws SQLException {
        new PlayerTable(sql).ensure(pupil);
        new BackupMerge(sql).run();
        if (newer) {
            sql.update(
                    "INSERT OR REPLACE INTO main.preference SELECT * FROM old.preference WHERE key <> ?",
                    PlayerTable.LESSONS);
        }
        return true;
    }
}
