package sudoku.play.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqlTest {
    @Test
    void commitsAreMadeToSurviveAPowerFailure(@TempDir Path folder) throws SQLException {
        try (Sql sql = Sql.open(folder.resolve("sudoku.db"), false)) {
            assertThat(sql.number("PRAGMA synchronous")).as("EXTRA").isEqualTo(3);
            assertThat(sql.number("PRAGMA fullfsync")).isOne();
        }
    }
}
