package sudoku.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.app.store.Database;
import sudoku.app.store.GameTable;
import sudoku.app.store.Result;
import sudoku.app.store.ResultTable;
import sudoku.engine.game.Game;
import sudoku.engine.game.Mode;
import sudoku.engine.game.TimeSource;

/** The fixture was written by the window of the first release, and must never be made again. */
class ReleasedDatabasesTest {
    @TempDir
    Path data;

    @BeforeEach
    void install() throws IOException {
        try (InputStream released = getClass().getResourceAsStream("schema-1.db")) {
            Files.copy(released, Database.fileIn(data));
        }
    }

    @Test
    void everyGameAndPreferenceOfTheFirstSchemaOpens() {
        try (Lab lab = new Lab(data)) {
            assertThat(lab.session.player().name()).isEqualTo("Ana");
            assertThat(lab.session.preferences().get("theme")).contains("high-contrast");
            assertThat(lab.session.game().deal().mode()).isEqualTo(Mode.ASSEMBLE);
            assertThat(lab.games().stream()
                            .map(game -> lab.storage
                                    .read(sql -> new GameTable(sql).load(game.id()))
                                    .join()))
                    .extracting(
                            saved -> saved.name(),
                            saved -> saved.snapshot().undoPosition(),
                            saved -> new Game(saved.snapshot(), TimeSource.SYSTEM).percentDone(),
                            saved -> saved.snapshot().elapsed().toMillis())
                    .containsExactlyInAnyOrder(
                            tuple(null, 9, 3, 15_600L),
                            tuple("Before the guess", 10, 3, 11_500L),
                            tuple(null, 17, 6, 11_300L),
                            tuple(null, 9, 100, 5_100L));
        }
    }

    @Test
    void itsResultsCanBeReadWithoutChangingIt() {
        List<Result> results = Database.readOnly(Database.fileIn(data), data, sql -> new ResultTable(sql).all());

        assertThat(results)
                .hasSize(3)
                .filteredOn(Result::isSolved)
                .singleElement()
                .satisfies(result -> {
                    assertThat(result.elapsed()).isEqualTo(Duration.ofMillis(5_100));
                    assertThat(result.help().hints()).isEqualTo(9);
                });
    }
}
