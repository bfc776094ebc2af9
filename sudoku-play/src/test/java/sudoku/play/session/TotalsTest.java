package sudoku.play.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.play.stats.Totals;
import sudoku.play.store.Player;
import sudoku.play.store.Result;

class TotalsTest {
    /** Two players' games of several kinds: some unsolved, some with each sort of help, no expert one solved. */
    private static final String MANY_RESULTS = """
            WITH RECURSIVE copy(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < 150)
            INSERT INTO result
            SELECT player.id || n, player.id, iif(n % 2, 'classic', 'nonomino'), 'Name',
                   iif(n % 25 = 0, 'expert', iif(n % 3, 'hard', 'easy')), iif(n % 8, 'solve', 'assemble'), NULL,
                   n, iif(n % 5, 1000 + n * 37 % 151, NULL), n * 7919 % 600001 + length(player.name),
                   n % 7 = 0, n % 11 = 0, n % 13 = 0, 0, 0, ''
            FROM player, copy""";

    @Test
    void theWindowAddsUpOnePlayersResultsAsTheCommandDoes(@TempDir Path data) throws SQLException {
        new Lab(data, Optional.of(Player.named("Bo"))).close();
        try (Lab lab = new Lab(data, Optional.of(Player.named("Ana")))) {
            lab.storage.flush().join();
            try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("sudoku.db"));
                    Statement sql = connection.createStatement()) {
                assertThat(sql.executeUpdate(MANY_RESULTS)).isEqualTo(300);
            }

            List<Result> hers = lab.results().stream()
                    .filter(result -> result.playerName().equals("Ana"))
                    .toList();

            List<Totals> totals = new SavedGames(lab.session).totals().join();

            assertThat(totals).hasSize(8).isEqualTo(Totals.of(hers));
            assertThat(totals).anyMatch(row -> row.median().isEmpty());
            for (Totals row : totals) {
                assertThat(row.history())
                        .hasSize((int) hers.stream()
                                .filter(result ->
                                        result.isSolved() && result.category().equals(row.category()))
                                .count())
                        .isSortedAccordingTo(
                                Comparator.comparing(Result::endedAt).reversed())
                        .allMatch(result -> hers.contains(result)
                                && result.isSolved()
                                && result.category().equals(row.category()));
            }
        }
    }
}
