package sudoku.play.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.game.Help;
import sudoku.engine.puzzle.Level;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.store.Player;
import sudoku.play.store.Result;

/** A result is unassisted only if its player did not see the puzzle off that game's clock. */
class FairTimesTest {
    private static final CodedPuzzle CODED =
            ClassCode.create(VariantCatalog.builtIn().require("classic-6"), Level.EASY, new Random(1));

    @TempDir
    Path data;

    private static void enterCode(Lab lab) {
        lab.session.open(lab.session.gameOfCode(CODED).join());
        lab.storage.flush().join();
    }

    private static Result solved(Lab lab) {
        return lab.results().stream().filter(Result::isSolved).findFirst().orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void studyingInOneCopyAssistsTheOtherWhicheverStartedFirst(boolean solverStartsFirst) {
        try (Lab studying = new Lab(data)) {
            enterCode(studying);
            try (Lab solving = new Lab(data)) {
                if (solverStartsFirst) {
                    solving.play(0);
                    solving.session.game().pause();
                    solving.storage.flush().join();
                }
                studying.play(0);
                solving.play(36);

                assertThat(solved(solving).help().isAssisted()).isTrue();
            }
        }
    }

    @Test
    void aCodeThatIsEnteredAgainWhileTheDatabaseIsOutOfReachIsStillAssisted() throws IOException {
        try (Lab lab = new Lab(data.resolve("here"))) {
            enterCode(lab);
            lab.play(0);
            Files.move(data.resolve("here"), data.resolve("away"));
            enterCode(lab);
            assertThat(lab.play(36)).isFalse();
            Files.move(data.resolve("away"), data.resolve("here"));
            lab.storage.flush().join();

            assertThat(solved(lab).help().isAssisted()).isTrue();
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links need a privilege there")
    void aSightingThatIsWrittenAfterTheFinishStillCounts() throws IOException {
        Files.createDirectory(data.resolve("real"));
        Path link = Files.createSymbolicLink(data.resolve("link"), data.resolve("real"));
        try (Lab studying = new Lab(link);
                Lab solving = new Lab(data.resolve("real"))) {
            studying.storage.flush().join();
            Files.delete(link);
            enterCode(studying);
            assertThat(studying.play(0)).isFalse();
            enterCode(solving);
            solving.play(36);
            assertThat(solved(solving).help().isAssisted()).isFalse();

            Files.createSymbolicLink(link, data.resolve("real"));
            studying.storage.flush().join();

            assertThat(solved(solving).help().isAssisted()).isTrue();
        }
    }

    @Test
    void theSamePuzzleOpenedFromAFileCountsThoughThatGameIsDeleted() {
        try (Lab lab = new Lab(data)) {
            lab.session.begin(
                    Deals.ofOwn(CODED.generated().puzzle(), CODED.generated().solution()));
            lab.play(1);
            String studied = lab.session.gameId();
            enterCode(lab);
            new SavedGames(lab.session).delete(studied, CompletableFuture::new).join();
            lab.play(36);

            assertThat(solved(lab).help().isAssisted()).isTrue();
        }
    }

    @Test
    void anotherPlayersSightingOnlyFlagsAndOutlivesThatPlayer() {
        Player first;
        try (Lab lab = new Lab(data, Optional.of(Player.named("Ana")))) {
            enterCode(lab);
            lab.play(0);
            first = lab.session.player();
        }
        try (Lab lab = new Lab(data, Optional.of(Player.named("Bo")))) {
            new Players(lab.session).delete(first).join();
            enterCode(lab);
            lab.play(36);

            assertThat(solved(lab)).returns(true, Result::seenBefore).returns(Help.NONE, Result::help);
        }
    }

    @Test
    void anHonestResultStaysCleanWhenThePuzzleIsPlayedAgainLater() {
        try (Lab lab = new Lab(data)) {
            enterCode(lab);
            lab.play(36);
            String honest = lab.session.gameId();
            enterCode(lab);
            lab.play(1);
            lab.session.open(new SavedGames(lab.session).load(honest).join());
            lab.session.saveAs("First go");

            assertThat(solved(lab)).returns(false, Result::seenBefore).returns(Help.NONE, Result::help);
        }
    }

    @Test
    void aKillGivesNoFreeSecondsAndAPauseCostsNone() {
        try (Lab lab = new Lab(data)) {
            lab.play(1);
            assertThat(lab.games().get(0).elapsed()).isGreaterThanOrEqualTo(SaveSlot.BETWEEN_TIME_SAVES);

            lab.session.game().pause();

            assertThat(lab.games().get(0).elapsed())
                    .isEqualTo(lab.session.game().elapsed());
        }
    }

    @Test
    void deletingTheStudiedGameInOneCopyDoesNotCleanItForTheOther() {
        try (Lab solving = new Lab(data)) {
            enterCode(solving);
            try (Lab studying = new Lab(data)) {
                studying.play(1);
                String id = studying.session.gameId();
                studying.session.begin(Lab.deal("classic", Level.EASY, 1));
                new SavedGames(studying.session)
                        .delete(id, CompletableFuture::new)
                        .join();
            }
            solving.play(36);

            assertThat(solved(solving).help().isAssisted()).isTrue();
        }
    }

    @Test
    void aRestoredBackupTellsOfWhatWasSeenBeforeTheLoss() throws IOException {
        try (Lab lab = new Lab(data)) {
            enterCode(lab);
            lab.play(1);
        }
        Files.write(data.resolve("sudoku.db"), new byte[0]);
        try (Lab lab = new Lab(data)) {
            enterCode(lab);
            lab.play(36);

            new BackupOffer(lab.session).restore().join();

            assertThat(solved(lab).help().isAssisted()).isTrue();
        }
    }
}
