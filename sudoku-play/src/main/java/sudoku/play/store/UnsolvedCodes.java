package sudoku.play.store;

import java.sql.SQLException;
import java.util.List;

/** The class codes that a player has opened and has yet to solve. */
public record UnsolvedCodes(Sql sql) {
    /** A code, and the solution of its puzzle as a puzzle line writes it. */
    public record Unsolved(String code, String solution) {}

    /**
     * A code counts while it has an unfinished game. It also counts from when its puzzle was first on the screen until a
     * game of it is solved, so deleting the game changes nothing.
     */
    public List<Unsolved> of(Player player) throws SQLException {
        return sql.list(
                """
                SELECT class_code, solution FROM game
                WHERE player_id = ?1 AND class_code IS NOT NULL AND finished_at IS NULL AND NOT checkpoint
                UNION
                SELECT class_code, substr(puzzle, length(puzzle) / 2 + 1) FROM sighting
                WHERE player_id = ?1 AND class_code IS NOT NULL
                    AND NOT EXISTS (SELECT 1 FROM result
                        WHERE player_id = ?1 AND result.class_code = sighting.class_code AND finished_at IS NOT NULL)""", row -> new Unsolved(row.getString(1), row.getString(2)), new PlayerTable(sql).idOf(player));
    }
}
