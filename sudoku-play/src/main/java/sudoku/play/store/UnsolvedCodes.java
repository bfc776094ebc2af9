package sudoku.play.store;

import java.sql.SQLException;
import java.util.List;
import sudoku.engine.puzzle.Grid;

/** The class codes that a player has opened and has yet to solve. */
public record UnsolvedCodes(Sql sql) {
    /**
     * Returns those whose puzzle has this solution. A code counts while it has an unfinished game. It also counts from when its
     * puzzle was first on the screen until a game of it is solved, so deleting the game changes nothing.
     */
    public List<String> withSolution(Player player, Grid solution) throws SQLException {
        return sql.list("""
                SELECT class_code FROM game
                WHERE player_id = ?1 AND class_code IS NOT NULL AND finished_at IS NULL AND NOT checkpoint AND solution = ?2
                UNION
                SELECT class_code FROM sighting
                WHERE player_id = ?1 AND class_code IS NOT NULL AND substr(puzzle, length(puzzle) / 2 + 1) = ?2
                  AND NOT EXISTS (SELECT 1 FROM result
                    WHERE player_id = ?1 AND result.class_code = sighting.class_code AND finished_at IS NOT NULL)""", row -> row.getString(1), new PlayerTable(sql).idOf(player), solution.toString());
    }
}
