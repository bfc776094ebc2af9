package sudoku.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** Fills a database with solved copies of its one game. It runs with sudoku.jar on its class path, for the driver. */
public final class CrowdedDatabase {
    static final int GAMES = 10_000;

    private static final String COPIES =
            "WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < " + (GAMES - 1) + ") ";
    private static final String LEVEL =
            "CASE n % 4 WHEN 0 THEN 'easy' WHEN 1 THEN 'medium' WHEN 2 THEN 'hard' ELSE 'expert' END";

    private CrowdedDatabase() {}

    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + arguments[0]);
                Statement sql = connection.createStatement()) {
            int games = sql.executeUpdate(COPIES
                    + "INSERT INTO game (id, player_id, revision, recency, variant_id, variant_name, level, mode,"
                    + " percent_done, elapsed_ms, started_at, finished_at, last_played, undo_position, variant_rule,"
                    + " puzzle, solution, moves) SELECT hex(randomblob(18)), player_id, 1, -n, variant_id, variant_name, "
                    + LEVEL + ", mode, 100, 200000 + n * 7919 % 600000, started_at - n * 3600000,"
                    + " started_at - n * 3500000, started_at - n * 3500000, undo_position, variant_rule, puzzle,"
                    + " solution, moves FROM game, copy");
            sql.executeUpdate(
                    "INSERT INTO result SELECT id, player_id, variant_id, variant_name, level, mode, NULL,"
                            + " started_at, finished_at, elapsed_ms, 0, recency % 3 = 0, 0, 0, 0, '' FROM game WHERE recency < 0");
            // Statistics opens on the page seen last, and the one with the tables is the slower.
            sql.executeUpdate("INSERT INTO preference SELECT id, 'statistics-page', 'times' FROM player");
            System.out.println(games + 1);
        }
    }
}
