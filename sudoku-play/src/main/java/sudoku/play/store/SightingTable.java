package sudoku.play.store;

import java.nio.charset.StandardCharsets;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import sudoku.engine.game.Deal;

/**
 * Who has had which puzzle on the screen. A game counts as played with help if its player saw the puzzle in another
 * game before finishing it. If another player of that login did, its result is only flagged, since they may be two honest pupils.
 */
public record SightingTable(Sql sql) {
    private record Sighting(String gameId, boolean samePlayer, long seenAt) {}

    /** Notes that a saved game's board has been seen, and tells whether the game is now assisted by more than hints. */
    public boolean record(Player player, SavedGame game, Instant seenAt) throws SQLException {
        Deal deal = game.snapshot().deal();
        String playerId = new PlayerTable(sql).idOf(player);
        String puzzle = deal.puzzle().givens().toString() + deal.solution();
        sql.update(
                "INSERT OR IGNORE INTO sighting VALUES (?, ?, ?, ?, ?, ?)",
                game.id(),
                playerId,
                puzzle,
                deal.classCode(),
                seenAt,
                Player.login());
        List<Sighting> others = sql.list(
                "SELECT game_id, player_id IS ?, seen_at FROM sighting WHERE (puzzle = ? OR class_code = ?) AND game_id <> ?"
                        + " AND (player_id IS ?1 OR coalesce(login, ?5) IN (?5, ?6))",
                row -> new Sighting(row.getString(1), row.getBoolean(2), row.getLong(3)),
                playerId,
                puzzle,
                deal.classCode(),
                game.id(),
                Player.login(),
                digestOf(Player.login()));
        for (Sighting other : others) {
            markBoth(game.id(), seenAt.toEpochMilli(), other);
        }
        return sql.number("SELECT other_help FROM game WHERE id = ?", game.id()) != 0;
    }

    /** A login is often named after the child. Its digest still tells that this login has seen the puzzle. */
    void hideLoginsOf(Player player) throws SQLException {
        String theirs = " WHERE player_id = ? AND login";
        for (String login : sql.list(
                "SELECT DISTINCT login FROM sighting" + theirs + " NOT NULL", row -> row.getString(1), player.id())) {
            sql.update("UPDATE sighting SET login = ?" + theirs + " = ?", digestOf(login), player.id(), login);
        }
    }

    private static String digestOf(String login) {
        return UUID.nameUUIDFromBytes(login.getBytes(StandardCharsets.UTF_8)).toString();
    }

    /** Adds those of the attached backup, and judges the games on either side by what the other side knows. */
    void takeOverFromBackup() throws SQLException {
        List<List<Sighting>> pairs = sql.list(
                """
                SELECT mine.game_id, mine.seen_at, o.game_id, o.seen_at, o.player_id IS mine.player_id
                FROM old.sighting o JOIN main.sighting mine ON mine.puzzle = o.puzzle OR mine.class_code = o.class_code
                WHERE o.game_id NOT IN (SELECT game_id FROM main.sighting)
                    AND (o.player_id IS mine.player_id OR coalesce(o.login = mine.login, true))""",
                row -> List.of(
                        new Sighting(row.getString(1), row.getBoolean(5), row.getLong(2)),
                        new Sighting(row.getString(3), row.getBoolean(5), row.getLong(4))));
        for (List<Sighting> pair : pairs) {
            markBoth(pair.get(0).gameId(), pair.get(0).seenAt(), pair.get(1));
        }
        sql.update("INSERT OR IGNORE INTO main.sighting SELECT * FROM old.sighting");
    }

    /** Both ways, since writes that were held up by a lock may come in any order. */
    private void markBoth(String gameId, long seenAt, Sighting other) throws SQLException {
        mark(gameId, other.samePlayer(), other.seenAt());
        mark(other.gameId(), other.samePlayer(), seenAt);
    }

    private void mark(String gameId, boolean samePlayer, long seenAt) throws SQLException {
        String notYetSolved = " = ? AND (finished_at IS NULL OR finished_at > ?)";
        if (samePlayer) {
            sql.update("UPDATE game SET other_help = 1 WHERE id" + notYetSolved, gameId, seenAt);
            sql.update("UPDATE result SET other_help = 1 WHERE game_id" + notYetSolved, gameId, seenAt);
        } else {
            sql.update("UPDATE result SET seen_before = 1 WHERE game_id" + notYetSolved, gameId, seenAt);
        }
    }
}
