package sudoku.app.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.game.Game;
import sudoku.engine.game.Mode;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Platform;
import sudoku.play.session.Lab;
import sudoku.play.store.Database;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.ReadOnlyDatabase;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;
import sudoku.play.store.Sql;

class ReleasedDatabasesTest {
    @TempDir
    Path data;

    private Path install(Path released) throws IOException {
        return Files.write(Database.fileIn(data), Files.readAllBytes(released));
    }

    @Test
    void everyGameAndPreferenceOfTheFirstSchemaOpens() throws IOException {
        install(Release.FIRST.fixture("window.db"));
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
                            saved -> new Game(
                                            saved.snapshot(), Platform.current().clocks())
                                    .percentDone(),
                            saved -> saved.snapshot().elapsed().toMillis())
                    .containsExactlyInAnyOrder(
                            tuple(null, 9, 3, 15_600L),
                            tuple("Before the guess", 10, 3, 11_500L),
                            tuple(null, 17, 6, 11_300L),
                            tuple(null, 9, 100, 5_100L));
        }
    }

    @Test
    void itsResultsCanBeReadWithoutChangingIt() throws IOException {
        Path file = install(Release.FIRST.fixture("window.db"));
        List<Result> results = ReadOnlyDatabase.read(file, Lab.folder(data), sql -> new ResultTable(sql).all());

        assertThat(file).hasSameBinaryContentAs(Release.FIRST.fixture("window.db"));

        assertThat(results)
                .hasSize(3)
                .filteredOn(Result::isSolved)
                .singleElement()
                .satisfies(result -> {
                    assertThat(result.elapsed()).isEqualTo(Duration.ofMillis(5_100));
                    assertThat(result.help().hints()).isEqualTo(9);
                });
    }

    @Test
    void everyKindOfGameAndMoveReadsAsItDidInTheRelease() throws IOException {
        install(Release.FIRST.fixture("sudoku.db"));

        assertThat(contents()).containsExactlyElementsOf(Files.readAllLines(Release.FIRST.fixture("contents.tsv")));
    }

    @Test
    void theSharedDatabaseOfTheReleaseOpensWhole() throws IOException {
        install(Release.FIRST.shared("sudoku.db"));

        List<String> contents = contents();

        assertThat(contents).filteredOn(line -> line.startsWith("player")).hasSize(5);
        assertThat(contents)
                .filteredOn(line -> line.startsWith("game"))
                .hasSize(14)
                .filteredOn(finishTimeLast -> !finishTimeLast.endsWith("null"))
                .hasSize(3);
    }

    @Test
    void everyKindOfGameAndMoveReadsAsItDidInTheSecondRelease() throws IOException {
        install(Release.SECOND.fixture("sudoku.db"));

        List<String> contents = new ArrayList<>(contents());
        contents.addAll(contents(Contents::addedByTheSecondRelease));

        assertThat(contents).containsExactlyElementsOf(Files.readAllLines(Release.SECOND.fixture("contents.tsv")));
    }

    @Test
    void theSharedDatabaseOfTheSecondReleaseOpensWhole() throws IOException {
        install(Release.SECOND.shared("sudoku.db"));

        List<String> contents = contents();

        assertThat(contents).filteredOn(line -> line.startsWith("player")).hasSize(4);
        assertThat(contents)
                .filteredOn(line -> line.startsWith("game"))
                .hasSize(10)
                .filteredOn(finishTimeLast -> !finishTimeLast.endsWith("null"))
                .hasSize(2);
        assertThat(contents(Contents::addedByTheSecondRelease))
                .filteredOn(line -> line.startsWith("help\ttrue"))
                .hasSize(1);
    }

    private List<String> contents() {
        return contents(Contents::of);
    }

    /** Opens the file as a player whom it has, since a login that is new to it would add one. */
    private List<String> contents(Sql.Work<List<String>> reader) {
        Player known = ReadOnlyDatabase.read(Database.fileIn(data), Lab.folder(data), sql -> new PlayerTable(sql).all())
                .get(0);
        try (Lab lab = new Lab(data, Optional.of(known))) {
            List<String> contents = lab.storage.read(reader).join();
            assertThat(lab.session.takeNotices()).isEmpty();
            return contents;
        }
    }

    @Test
    void aPuzzleThatWasSeenUnderTheFirstSchemaStaysSeen() throws IOException {
        install(Release.FIRST.fixture("sudoku.db"));
        try (Lab lab = new Lab(data, Optional.of(Player.named("Player A")))) {
            lab.session.begin(Lab.deal("nonomino", Level.EXPERT, 7));
            lab.play(81);

            assertThat(lab.results())
                    .filteredOn(result -> result.gameId().equals(lab.session.gameId()))
                    .singleElement()
                    .matches(result -> result.help().isAssisted());
        }
    }
}
