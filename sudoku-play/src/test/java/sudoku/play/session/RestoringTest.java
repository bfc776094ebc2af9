package sudoku.play.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Snapshot;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.Result;

/** Restoring only ever adds. Each test puts back a database in which Ana has made two moves. */
class RestoringTest {
    @TempDir
    Path data;

    private byte[] older;

    @BeforeEach
    void makeTwoMoves() throws IOException {
        as("Ana", lab -> lab.play(2));
        older = Files.readAllBytes(data.resolve("sudoku.db"));
    }

    private void as(String name, Consumer<Lab> action) {
        try (Lab lab = new Lab(data, Optional.of(Player.named(name)))) {
            action.accept(lab);
        }
    }

    private void putBackTheOlderFile() throws IOException {
        Files.write(data.resolve("sudoku.db"), older);
    }

    private static Player restore(Lab lab) {
        return new BackupOffer(lab.session).restore().join();
    }

    @Test
    void helpTimeAndTheUndoPositionComeBackThoughTheMovesAreTheSame() throws IOException {
        Snapshot helped;
        try (Lab lab = new Lab(data)) {
            lab.session.game().resume();
            lab.session.game().check();
            lab.session.game().countHint(Optional.of("naked-single"));
            lab.session.game().undo();
            lab.storage.flush().join();
            lab.session.game().pause();
            helped = lab.session.game().snapshot();
        }
        putBackTheOlderFile();

        as("Ana", RestoringTest::restore);

        as("Ana", lab -> {
            assertThat(lab.session.game().snapshot())
                    .returns(1, Snapshot::undoPosition)
                    .returns(helped.help(), Snapshot::help)
                    .returns(helped.elapsed().toMillis(), game -> game.elapsed().toMillis());
            assertThat(lab.results()).extracting(Result::help).containsExactly(helped.help());
        });
    }

    @Test
    void aPlayerWithNoGameStaysWithTheLessonsAndPreferencesOfBothFiles() throws IOException {
        as(
                "Ben",
                lab -> Map.of("lessons", "rules", "zoom", "150", "theme", "dark")
                        .forEach(lab.session.preferences()::set));
        putBackTheOlderFile();
        as("Ben", lab -> Map.of("lessons", "x-wing", "zoom", "200").forEach(lab.session.preferences()::set));

        as("Cy", lab -> assertThat(restore(lab).name()).isEqualTo("Cy"));

        as("Ben", lab -> {
            assertThat(new Players(lab.session).all().join()).map(Player::name).containsExactly("Ana", "Ben", "Cy");
            assertThat(lab.storage
                            .read(sql -> new PlayerTable(sql).preferencesOf(lab.session.player()))
                            .join())
                    .isEqualTo(Map.of("lessons", "x-wing rules", "zoom", "200", "theme", "dark"));
        });
    }

    @Test
    void aGameThatWentTwoWaysIsKeptBothWaysAndOnlyTheSolvedOneCountsAsSolved() throws IOException {
        as("Ana", lab -> lab.play(81));
        putBackTheOlderFile();

        as("Ana", lab -> {
            lab.play(0);
            int cell = lab.session.game().position().digits().cellsWith(0).toArray()[0];
            lab.session.game().play(Edits.toggleNote(CellSet.of(cell), 1));
            restore(lab);

            assertThat(lab.games()).hasSize(2);
            assertThat(lab.results()).map(Result::isSolved).containsExactlyInAnyOrder(true, false);
            assertThat(lab.play(1)).isTrue();
            assertThat(lab.games()).hasSize(2);
        });
    }

    @Test
    void twoPupilsWhoHaveHadOneNameStayTwo() throws IOException {
        as("Ana", lab -> lab.runTasksUntil(new Players(lab.session).rename(lab.session.player(), "Ana B")::isDone));
        as("Ana", lab -> lab.play(1));
        putBackTheOlderFile();

        as("Ana", lab -> {
            restore(lab);
            assertThat(lab.results()).map(Result::playerName).containsExactly("Ana", "Ana (2)");
        });
    }

    @Test
    void theDefaultPlayerOfANewDatabaseHandsOverToWhoPlayedLast() throws IOException {
        Files.write(data.resolve("sudoku.db"), new byte[0]);
        try (Lab lab = new Lab(data)) {
            assertThat(restore(lab).name()).isEqualTo("Ana");
        }
    }
}
