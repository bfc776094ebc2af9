package sudoku.play.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Adds the rows of an attached backup, named {@code old}, to a database that may have been played in since. Either may
 * be the newer, so nothing is taken away: where only one of two values can stay, the database's does.
 */
record BackupMerge(Sql sql) {
    boolean run() throws SQLException {
        addPlayers();
        // Copies, since some rows need new ids and the backup stays as it is.
        sql.update("CREATE TEMP TABLE old_game AS SELECT * FROM old.game");
        sql.update("CREATE TEMP TABLE old_result AS SELECT * FROM old.result");
        advanceGames();
        addHelp("game", "id", "name = coalesce(mine.name, o.name)");
        addHelp("result", "game_id", "seen_before = max(mine.seen_before, o.seen_before)");
        splitGamesThatWentTwoWays();
        addSolvingsAndMissingRows();
        new SightingTable(sql).takeOverFromBackup();
        sql.update("DROP TABLE old_game");
        sql.update("DROP TABLE old_result");
        return true;
    }

    private void addPlayers() throws SQLException {
        List<Player> restored = sql.list("SELECT id, name FROM old.player", PlayerTable::read);
        Set<String> restoredIds = restored.stream().map(Player::id).collect(Collectors.toSet());
        for (Player player : restored) {
            Optional<String> name =
                    sql.first("SELECT name FROM player WHERE id = ?", row -> row.getString(1), player.id());
            if (name.isEmpty() || (Player.isDefault(name.get()) && !Player.isDefault(player.name()))) {
                add(player, restoredIds);
            }
            addPreferences("old", player, player);
        }
        // A login goes back to its player of the backup, unless its present one has a game.
        sql.update("""
                INSERT INTO login SELECT * FROM old.login WHERE true ON CONFLICT (name)
                DO UPDATE SET player_id = excluded.player_id WHERE player_id NOT IN (SELECT player_id FROM game)""");
    }

    /** A name that was added again since the loss is the same pupil, unless the backup knows the two apart. */
    private void add(Player player, Set<String> restoredIds) throws SQLException {
        PlayerTable players = new PlayerTable(sql);
        // The id stands in for the name's key, which may be taken.
        sql.update(
                "INSERT OR IGNORE INTO player SELECT id, name, id, chosen FROM old.player WHERE id = ?", player.id());
        Optional<Player> again = players.named(player.name()).filter(other -> !restoredIds.contains(other.id()));
        if (again.isPresent()) {
            for (String table : List.of("game", "result", "sighting", "login")) {
                sql.update(
                        "UPDATE " + table + " SET player_id = ? WHERE player_id = ?",
                        player.id(),
                        again.get().id());
            }
            addPreferences("main", again.get(), player);
            players.delete(again.get());
        }
        String name = player.name();
        for (int number = 2; players.named(name).isPresent(); number++) {
            name = player.name() + " (" + number + ")";
        }
        players.rename(new Player(player.id(), name));
    }

    private void addPreferences(String schema, Player from, Player to) throws SQLException {
        for (List<String> preference : sql.list(
                "SELECT key, value FROM " + schema + ".preference WHERE player_id = ?",
                row -> List.of(row.getString(1), row.getString(2)),
                from.id())) {
            PlayerTable players = new PlayerTable(sql);
            String key = preference.get(0);
            if (key.equals(PlayerTable.LESSONS) || !players.preferencesOf(to).containsKey(key)) {
                players.setPreference(to, key, preference.get(1));
            }
        }
    }

    /**
     * Takes the backup's state of a game where it has gone further: by moves, by date, or by more than the three seconds
     * that a running clock is saved ahead. The new revision keeps a copy that has the game open from writing over it.
     */
    private void advanceGames() throws SQLException {
        sql.update("""
                UPDATE game AS mine SET moves = o.moves, undo_position = o.undo_position, percent_done = o.percent_done,
                    finished_at = o.finished_at, elapsed_ms = iif(o.finished_at IS NULL, mine.elapsed_ms, o.elapsed_ms),
                    last_played = max(mine.last_played, o.last_played), revision = o.revision
                FROM old_game o WHERE o.id = mine.id AND mine.finished_at IS NULL AND %s
                    AND (o.moves <> mine.moves OR o.finished_at IS NOT NULL OR o.last_played > mine.last_played
                        OR o.elapsed_ms > mine.elapsed_ms + 3000)""".formatted(continues("o", "mine")));
    }

    /** Help and time only grow, so each is the greater of the two. A solved game keeps the time of its solving. */
    private void addHelp(String table, String id, String more) throws SQLException {
        sql.update("""
                UPDATE %1$s AS mine SET checks = max(mine.checks, o.checks), hints = max(mine.hints, o.hints),
                    other_help = max(mine.other_help, o.other_help), study = max(mine.study, o.study),
                    hinted = iif(length(o.hinted) > length(mine.hinted), o.hinted, mine.hinted),
                    started_at = coalesce(mine.started_at, o.started_at), %3$s,
                    elapsed_ms = iif(coalesce(mine.finished_at, o.finished_at) IS NULL,
                        max(mine.elapsed_ms, o.elapsed_ms), mine.elapsed_ms)
                FROM old_%1$s o WHERE o.%2$s = mine.%2$s""".formatted(table, id, more));
    }

    /** Gives the backup's game the id {@code ID/REVISION}, unless an earlier split has already kept its moves. */
    private void splitGamesThatWentTwoWays() throws SQLException {
        List<List<String>> splits = sql.list(
                """
                SELECT id, o.id || '/' || o.revision FROM old_game o JOIN game mine USING (id) WHERE NOT %s
                    AND NOT EXISTS (SELECT 1 FROM game kept WHERE kept.id BETWEEN o.id AND o.id || '/~' AND %s)""".formatted(continues("o", "mine"), continues("kept", "o")),
                row -> List.of(row.getString(1), row.getString(2)));
        for (List<String> ids : splits) {
            sql.update("UPDATE old_game SET id = ?2 WHERE id = ?1", ids.toArray());
            sql.update(
                    "UPDATE old_result SET game_id = ?2 WHERE game_id = ?1 AND finished_at IS NOT NULL", ids.toArray());
        }
    }

    private void addSolvingsAndMissingRows() throws SQLException {
        sql.update("""
                UPDATE result AS mine SET finished_at = o.finished_at, elapsed_ms = o.elapsed_ms FROM old_result o
                WHERE o.game_id = mine.game_id AND mine.finished_at IS NULL AND o.finished_at IS NOT NULL
                    AND NOT EXISTS (SELECT 1 FROM game WHERE id = o.game_id AND finished_at IS NULL)""");
        sql.update("INSERT OR IGNORE INTO game SELECT * FROM old_game");
        sql.update("INSERT OR IGNORE INTO result SELECT * FROM old_result");
        // Play goes on in the game that was played last, but not in one that was dealt for want of a saved one.
        sql.update("UPDATE game SET recency = iif(moves = '', 0, last_played)");
    }

    /** Returns the condition that one game's moves begin with all of another's. */
    private static String continues(String later, String earlier) {
        return "(%2$s.moves = '' OR instr(%1$s.moves || char(10), %2$s.moves || char(10)) = 1)"
                .formatted(later, earlier);
    }
}
