package sudoku.play.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Snapshot;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Platform;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Preferences.Switch;
import sudoku.play.store.GameSummary;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.Result;

class SavingTest {
    private static final String AWKWARD_FOLDER =
            Platform.current() == Platform.WINDOWS ? "a folder#%20" : "a folder?#%20";

    @TempDir
    Path data;

    @Test
    void aGameComesBackWithItsNotesItsRedoMovesAndItsName() {
        String name = "Robert'); DROP TABLE game;-- <b>é";
        Snapshot left;
        try (Lab lab = new Lab(data.resolve(AWKWARD_FOLDER))) {
            lab.session.begin(Lab.deal("nonomino", Level.HARD, 3));
            lab.play(2);
            lab.session
                    .game()
                    .play(Edits.fillCandidates(lab.session.game().geometry().allCells()));
            lab.play(1);
            lab.session.game().undo();
            lab.session.saveAs(name);
            lab.session.game().pause();
            left = lab.session.game().snapshot();
        }
        try (Lab lab = new Lab(data.resolve(AWKWARD_FOLDER))) {
            assertThat(lab.session.game().snapshot()).isEqualTo(left);
            assertThat(lab.session.game().isVisible()).isFalse();
            assertThat(lab.session.name()).contains(name);
        }
    }

    @Test
    void theOpeningGameTakesNoSlotUntilItIsStarted() {
        try (Lab lab = new Lab(data)) {
            assertThat(lab.games()).isEmpty();
            lab.play(0);
            assertThat(lab.games()).hasSize(1);
            assertThat(lab.session.saving()).isEqualTo(GameSession.Saving.SAVED);
        }
    }

    @Test
    void aNewGameLeavesTheOldOneAndAFinishedGameIsNotResumed() {
        String first;
        try (Lab lab = new Lab(data)) {
            lab.play(3);
            first = lab.session.gameId();
            lab.session.begin(Lab.deal("classic-4", Level.EASY, 1));
            lab.play(16);
            assertThat(lab.games()).extracting(GameSummary::solved).containsExactly(true, false);
        }
        try (Lab lab = new Lab(data)) {
            assertThat(lab.session.gameId()).isEqualTo(first);
        }
    }

    @Test
    void aCheckpointStaysAsItWasAndGoingBackToItIsHelp() {
        try (Lab lab = new Lab(data)) {
            lab.play(2);
            lab.session.keepCheckpoint("before the guess");
            lab.play(3);
            assertThat(lab.results()).hasSize(1);
            String original = lab.session.gameId();
            String id = lab.games().stream()
                    .filter(GameSummary::checkpoint)
                    .findFirst()
                    .orElseThrow()
                    .id();

            lab.session.open(
                    lab.storage.read(sql -> new GameTable(sql).load(id)).join());
            lab.play(1);

            assertThat(lab.session.game().snapshot().moves()).hasSize(3);
            assertThat(lab.session.game().help().isAssisted()).isTrue();
            assertThat(lab.storage
                            .read(sql -> new GameTable(sql).load(id))
                            .join()
                            .snapshot()
                            .moves())
                    .hasSize(2);
            assertThat(lab.storage
                            .read(sql -> new GameTable(sql).load(original))
                            .join()
                            .snapshot()
                            .help()
                            .isAssisted())
                    .as("the original, whose board the copy has shown")
                    .isTrue();
        }
    }

    @Test
    void aClassCodeResumesItsGameAndIsAssistedOnceItHasBeenSolved() {
        CodedPuzzle coded = ClassCode.create(VariantCatalog.builtIn().require("classic-4"), Level.EASY, new Random(1));
        try (Lab lab = new Lab(data)) {
            lab.session.open(lab.session.gameOfCode(coded).join());
            lab.play(2);
            lab.session.begin(Lab.deal("classic", Level.EASY, 2));
            lab.session.open(lab.session.gameOfCode(coded).join());
            assertThat(lab.session.game().snapshot().moves()).hasSize(2);
            lab.play(16);
            assertThat(lab.session.game().help().isAssisted()).isFalse();

            lab.session.open(lab.session.gameOfCode(coded).join());
            assertThat(lab.session.game().snapshot().moves()).isEmpty();
            assertThat(lab.session.game().help().isAssisted()).isTrue();
        }
    }

    @Test
    void aResultOutlivesItsGameAndRecordsKeepHelpApart() {
        try (Lab lab = new Lab(data)) {
            lab.play(81);
            String solved = lab.session.gameId();
            lab.session.begin(Lab.deal("classic", Level.EASY, 2));
            lab.storage.write(sql -> new GameTable(sql).delete(solved)).join();

            assertThat(lab.results()).singleElement().matches(Result::isSolved);
            assertThat(lab.session.previousBest().join())
                    .contains(lab.results().get(0).elapsed());
            lab.session.game().countHint(Optional.empty());
            assertThat(lab.session.previousBest().join()).isEmpty();
        }
    }

    @Test
    void twoCopiesOnOneGameEachKeepTheirMoves() {
        try (Lab first = new Lab(data)) {
            first.play(1);
            try (Lab second = new Lab(data)) {
                assertThat(second.session.gameId()).isEqualTo(first.session.gameId());
                second.play(5);
                first.play(2);
                second.play(1);

                assertThat(first.session.takeNotices())
                        .singleElement()
                        .matches(notice -> notice.inEnglish().contains("another copy"));
                assertThat(first.games())
                        .extracting(game -> first.storage
                                .read(sql -> new GameTable(sql).load(game.id()))
                                .join()
                                .snapshot()
                                .moves()
                                .size())
                        .containsExactly(7, 3);
            }
        }
    }

    @Test
    void eachPlayerHasTheirOwnGamesAndPreferencesWhateverTheCaseOfTheName() {
        try (Lab lab = new Lab(data, Optional.of(Player.named("Zoë 王")))) {
            lab.play(4);
            lab.session.preferences().turn(Switch.SHOW_CLOCK, false);
        }
        try (Lab lab = new Lab(data, Optional.of(Player.named("Олег")))) {
            assertThat(lab.games()).isEmpty();
            assertThat(lab.session.preferences().isOn(Switch.SHOW_CLOCK)).isTrue();
        }
        try (Lab lab = new Lab(data)) {
            assertThat(lab.session.player().name()).isEqualTo("Олег");
        }
        try (Lab lab = new Lab(data, Optional.of(Player.named(" ZOE\u0308  王")))) {
            assertThat(lab.session.game().snapshot().moves()).hasSize(4);
            assertThat(lab.session.preferences().isOn(Switch.SHOW_CLOCK)).isFalse();
        }
    }

    @Test
    void aTakenNameIsRefusedAndDeletingAPlayerTakesOnlyTheirResults() {
        Player ana;
        try (Lab lab = new Lab(data, Optional.of(Player.named("Ana")))) {
            lab.play(1);
            ana = lab.session.player();
        }
        try (Lab lab = new Lab(data, Optional.of(Player.named("Bo")))) {
            lab.play(1);
            Player renamed = lab.session.player().renamed("ana");
            assertThatThrownBy(lab.storage.write(sql -> new PlayerTable(sql).rename(renamed))::join)
                    .hasMessageContaining("already a player");

            lab.storage.write(sql -> new PlayerTable(sql).delete(ana)).join();
            assertThat(lab.results()).extracting(Result::playerName).containsExactly("Bo");
        }
    }
}
