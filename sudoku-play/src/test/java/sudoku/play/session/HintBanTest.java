package sudoku.play.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodeOptions;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.lesson.Demonstration;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.store.GameSummary;
import sudoku.play.store.Player;

/** A class code with hints off, and the copies of its puzzle that a pupil can make. */
public class HintBanTest {
    public static final Deal CODED = coded(true);
    public static final Deal COPY = Deals.ofOwn(CODED.puzzle(), CODED.solution());

    @TempDir
    Path data;

    private static Deal coded(boolean hintsOff) {
        return Deals.of(ClassCode.create(
                VariantCatalog.builtIn().require("killer-6"),
                new CodeOptions(PuzzleOrder.at(Level.EASY), hintsOff),
                new Random(1)));
    }

    private static boolean givesHints(Lab lab, Deal deal) {
        lab.session.begin(deal);
        return givesHints(lab);
    }

    private static boolean givesHints(Lab lab) {
        lab.storage.flush().join();
        assertThat(lab.session.hints().areUndecided()).isFalse();
        return lab.session.hints().areAllowed();
    }

    private void playTheCode(int moves) {
        try (Lab lab = new Lab(data)) {
            lab.session.begin(CODED);
            assertThat(lab.play(moves)).isTrue();
        }
    }

    @Test
    void theEditorWorksOutNoDigitsOfACopyOrOfOneWithLessInIt() {
        playTheCode(1);
        try (Lab lab = new Lab(data)) {
            Predicate<Puzzle> isBanned = HintBan.forDrafts(lab.session).join();
            assertThat(isBanned.test(COPY.puzzle())).isTrue();
            assertThat(isBanned.test(new Puzzle(COPY.geometry(), Grid.empty(36))))
                    .isTrue();
            assertThat(isBanned.test(coded(false).puzzle())).isFalse();
        }
    }

    @Test
    void aCopyGivesNoHintsEvenWithEntriesMadeIntoGivens() {
        playTheCode(1);
        int cell = CODED.puzzle().givens().cellsWith(0).first();
        Grid more = CODED.puzzle().givens().with(cell, CODED.solution().get(cell));
        try (Lab lab = new Lab(data)) {
            assertThat(givesHints(lab, COPY)).isFalse();
            assertThat(lab.session.hints().codeCopied()).contains(CODED.classCode());
            assertThat(givesHints(lab, Deals.ofOwn(new Puzzle(CODED.geometry(), more), CODED.solution())))
                    .isFalse();

            lab.session.game().study();
            lab.session.hints().next(reason -> {});
            lab.session.hints().listAll(reason -> {});
            assertThat(lab.session.hints().isLooking()).isFalse();
        }
        try (Lab reopened = new Lab(data)) {
            assertThat(givesHints(reopened)).isFalse();
        }
    }

    @Test
    void deletingTheGameDoesNotLiftTheBan() {
        playTheCode(1);
        try (Lab lab = new Lab(data)) {
            String coded = lab.session.gameId();
            lab.session.begin(Lab.deal("classic-4", Level.EASY, 1));
            assertThat(new SavedGames(lab.session).delete(coded, () -> null).join())
                    .isTrue();
        }
        try (Lab lab = new Lab(data)) {
            assertThat(givesHints(lab, COPY)).isFalse();
        }
    }

    @Test
    void aCodeCountsBeforeItsClockStartsAndOnTheWhiteboard() {
        try (Lab ana = new Lab(data, Optional.of(Player.named("Ana")))) {
            ana.session.begin(CODED);
        }
        try (Lab ben = new Lab(data, Optional.of(Player.named("Ben")))) {
            assertThat(new Demonstration(ben.session, CODED).givesSteps()).isFalse();
        }
        for (String name : new String[] {"Ana", "Ben", "Cy"}) {
            try (Lab lab = new Lab(data, Optional.of(Player.named(name)))) {
                assertThat(givesHints(lab, COPY)).as(name).isEqualTo(name.equals("Cy"));
            }
        }
    }

    @Test
    void aCheckpointAndAStudyGameKeepTheBan() {
        try (Lab lab = new Lab(data)) {
            lab.session.begin(CODED);
            lab.session.keepCheckpoint("kept");
            String kept = lab.games().stream()
                    .filter(GameSummary::checkpoint)
                    .findFirst()
                    .orElseThrow()
                    .id();
            lab.session.open(new SavedGames(lab.session).load(kept).join());
            lab.session.game().study();
            assertThat(givesHints(lab)).isFalse();
        }
    }

    @Test
    void solvingTheCodeLiftsTheBanButSolvingACopyDoesNot() {
        try (Lab lab = new Lab(data)) {
            lab.session.begin(CODED);
            String coded = lab.session.gameId();
            lab.session.begin(COPY);
            lab.play(36);
            assertThat(givesHints(lab)).isFalse();

            lab.session.open(new SavedGames(lab.session).load(coded).join());
            lab.play(36);
            assertThat(givesHints(lab, COPY)).isTrue();
        }
    }

    @Test
    void theSameCodeWithHintsOnIsAnotherPuzzleAndOtherPuzzlesKeepTheirHints() {
        playTheCode(1);
        Deal other = coded(false);
        assertThat(other.solution()).isNotEqualTo(CODED.solution());
        try (Lab lab = new Lab(data)) {
            assertThat(givesHints(lab, other)).isTrue();
            assertThat(givesHints(lab, Deals.ofOwn(other.puzzle(), other.solution())))
                    .isTrue();
        }
    }

    @Test
    void aCodeOpenedInAnotherWindowCountsFromTheNextResume() {
        try (Lab lab = new Lab(data)) {
            assertThat(givesHints(lab, COPY)).isTrue();
            playTheCode(1);
            lab.session.game().resume();
            assertThat(givesHints(lab)).isFalse();
        }
    }

    @Test
    void theBanHoldsWithoutADatabase() throws IOException {
        try (Lab lab = new Lab(Files.createFile(data.resolve("no folder")))) {
            lab.session.begin(CODED);
            assertThat(lab.play(1)).isFalse();
            assertThat(givesHints(lab, COPY)).isFalse();
        }
    }

    @Test
    void fillingNotesDoesACagesSumsOnlyWhereHintsAreAllowed() {
        try (Lab lab = new Lab(data)) {
            assertThat(fillsInWhatPeersAllow(lab, COPY)).isFalse();
            assertThat(fillsInWhatPeersAllow(lab, CODED)).isTrue();
            assertThat(fillsInWhatPeersAllow(lab, COPY)).isTrue();
        }
    }

    private static boolean fillsInWhatPeersAllow(Lab lab, Deal deal) {
        lab.session.begin(deal);
        lab.play(0);
        lab.session.fillNotes();
        Game game = lab.session.game();
        return deal.geometry().allCells().stream()
                .allMatch(
                        cell -> game.position().notesAt(cell) == game.position().candidatesAt(deal.geometry(), cell));
    }
}
