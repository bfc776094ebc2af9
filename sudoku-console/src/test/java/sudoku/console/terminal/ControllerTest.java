package sudoku.console.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.console.terminal.Key.Kind;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.game.Mode;
import sudoku.engine.game.Position;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Language;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.MapStage;
import sudoku.play.session.HintBanTest;
import sudoku.testkit.Tmux;

class ControllerTest {
    @TempDir
    Path folder;

    private Table table;

    @BeforeEach
    void sitDown() {
        Language.use(Language.ENGLISH);
        table = new Table(folder, Games.classic());
    }

    @AfterEach
    void getUp() {
        table.close();
        Language.use(Language.ENGLISH);
    }

    private void restartWith(Deal deal) {
        table.close();
        table = new Table(folder, deal);
    }

    @Test
    void theCursorStopsAtTheEdgesAndTakesEitherCase() {
        assertThat(table.type("wa").screen()).contains("Cell A1");
        assertThat(table.type("SsSsSsSsSsDdDdDdDdDd").screen()).contains("Cell I9");
        assertThat(table.press(Kind.UP).press(Kind.LEFT).screen()).contains("Cell H8");
    }

    @Test
    void digitsAreEnteredClearedUndoneAndRedone() {
        assertThat(table.type("dd4").screen()).contains("| 5 3 4 | . 7 . |");
        assertThat(table.type("0").screen()).contains("| 5 3 . |");
        assertThat(table.type("1.2").press(Kind.ERASE).type("u").screen()).contains("| 5 3 2 |");
        assertThat(table.type("r").screen()).contains("| 5 3 . |");
        assertThat(table.type("r").message()).contains("nothing to redo");
    }

    @Test
    void aGivenDoesNotChangeAndTheStatusSaysWhy() {
        assertThat(table.type("9").screen()).contains("| 5 3 . |", "A1 is a given");
        assertThat(table.type("d0").screen()).contains("| 5 3 . |", "A2 is a given");
    }

    @Test
    void aClashIsExplainedAndACheckNamesWrongCells() {
        assertThat(table.type("dd7").message()).contains("7", "A3", "A5");
        assertThat(table.type("x").message()).contains("not finished", "Wrong: A3");
        assertThat(table.type("4x").message()).contains("not finished", "No mistakes");
        assertThat(table.game().help().checks()).isEqualTo(2);
    }

    @Test
    void notesShowBesideTheBoardAndAllTogether() {
        assertThat(table.type("ddm412").screen()).contains("| 5 3 : |", "Notes: 1 2 4", "NOTES");
        assertThat(table.type("d6v").screen()).contains("124    |:6");
    }

    @Test
    void whilePausedNothingOfTheBoardShowsAndNoKeyChangesIt() {
        Position before = table.type("ddm1mh").game().position();
        assertThat(table.type("p4uhxcv").screen())
                .contains("Paused")
                .doesNotContain("5 3", "Notes:", "Cell A", "Press h");
        assertThat(table.game().position()).isEqualTo(before);
        assertThat(table.type("p").screen()).contains("| 5 3 : |");
    }

    @Test
    void aHintThatArrivesAfterTheClockStoppedIsNotShown() {
        table.controller.press(Key.typed('h'));
        table.controller.lookAway();
        assertThat(table.settle().message()).isEmpty();
        assertThat(table.game().help().hints()).isZero();
    }

    @Test
    void aHintHasThreeStagesAndCountsOnce() {
        Position start = table.game().position();
        assertThat(table.type("h").message()).endsWith("Press h for the reason.");
        assertThat(table.type("sh").message()).containsIgnoringCase("single").endsWith("Press h to apply it.");
        assertThat(table.game().position()).isEqualTo(start);
        assertThat(table.type("h").game().position().digits().filledCells().size())
                .isEqualTo(31);
        assertThat(table.game().help().hints()).isEqualTo(1);
    }

    @Test
    void aHintSaysWhereItLeadsAndCanSkipToTheDigit() {
        restartWith(Games.generated("killer-6", Level.HARD));
        while (!table.type("h").message().startsWith("Step 1 of")) {
            Grid before = table.game().position().digits();
            while (table.game().position().digits().equals(before)) {
                table.type("h");
            }
        }
        String goal = table.message().replaceAll(".* towards a digit in (\\w+).*", "$1");
        Position asked = table.game().position();

        assertThat(table.type(">").message()).contains(goal);
        Position skipped = table.game().position();
        assertThat(skipped.digits()).isEqualTo(asked.digits());
        assertThat(skipped.digits().cellsWith(0).stream()
                        .filter(cell -> skipped.struckAt(cell) != asked.struckAt(cell))
                        .boxed())
                .isNotEmpty()
                .allMatch(cell -> Digits.count(skipped.notesAt(cell)) > 1);
        assertThat(table.type("lh").game().position().digits()).isNotEqualTo(asked.digits());
        assertThat(table.type("uu").game().position()).isEqualTo(asked);
    }

    @Test
    void aHintFirstOffersToGoBackFromAMistake() {
        assertThat(table.type("dd4d2h").message()).contains("is wrong");
        assertThat(table.type("h").message()).contains("A4");
        assertThat(table.type("h").screen()).contains("| 5 3 4 | . 7 . |");
    }

    @Test
    void anAdministratorCanTakeHintsAway() throws IOException {
        Files.writeString(folder.resolve("sudoku.properties"), "hints=off");
        restartWith(Games.classic());
        assertThat(table.screen()).doesNotContain("hint");
        assertThat(table.type("hhh").message()).contains("turned off");
        assertThat(table.game().help().hints()).isZero();
    }

    @Test
    void theLastRightDigitFinishesTheGameAndCheckThenOffersAnother() {
        restartWith(Games.generated("classic-4", Level.EASY));
        for (int cell : table.game().puzzle().givens().cellsWith(0)) {
            table.goTo(cell).type(String.valueOf(table.game().deal().solution().get(cell)));
        }
        assertThat(table.message()).startsWith("Correct! Solved in 0:00:");
        assertThat(new LearningPath(table.session.preferences())
                        .starsOf(new MapStage.WholePuzzle("classic-4", Level.EASY)))
                .isEqualTo(3);
        assertThat(table.type("x").screen()).contains("Correct!", "Start a new game: Classic 4x4, Easy? (y/n)");
        assertThat(table.type("n").game().state()).isEqualTo(Game.State.SOLVED);
        assertThat(table.type("xy").game().state()).isEqualTo(Game.State.RUNNING);
    }

    @Test
    void aSolvedGameStillSaysSoAfterAnotherKeyAndAboveALongWarning() {
        restartWith(Games.on(Games.fillableJigsaw(9), "Jigsaw", "Rule."));
        table.controller.reportUnexpected(new IllegalStateException("a long warning ".repeat(20)));
        for (int cell : table.game().puzzle().givens().cellsWith(0)) {
            table.goTo(cell).type(String.valueOf(table.game().deal().solution().get(cell)));
        }
        assertThat(table.type("w5").screen()).contains("Correct! Solved in 0:00:");
    }

    @Test
    void aNewGameTakesTheChosenVariantAndLevel() {
        Deal deal = table.type("nsdy").game().deal();
        assertThat(deal.variant().id()).isEqualTo("nonomino");
        assertThat(deal.level()).isEqualTo(Level.MEDIUM);
    }

    @Test
    void aLevelThatCannotBeReachedIsNotOfferedAndIsNotForgotten() {
        table.type("ndd").press(Key.Kind.TAB).press(Key.Kind.TAB).press(Key.Kind.TAB);
        Tmux.until(() -> table.settle().screen().contains("Classic 4x4, Easy?"), table::screen);
        assertThat(table.screen()).doesNotContain("Medium", "Hard", "Expert");

        assertThat(table.type("www").screen()).contains("Classic, Hard?");
        assertThat(table.type("sssdy").game().deal().level()).isEqualTo(Level.BEGINNER);
    }

    @Test
    void aCopyOfACodeWithHintsOffSaysWhyItGivesNone() {
        restartWith(HintBanTest.CODED);
        restartWith(HintBanTest.COPY);
        assertThat(table.type("h").message()).contains(HintBanTest.CODED.classCode(), "hints off");
        assertThat(table.game().help().hints()).isZero();
    }

    @Test
    void aStudyGameEndsWithoutATime() {
        restartWith(Games.generated("classic-4", Level.EASY));
        table.game().study();
        for (int cell : table.game().puzzle().givens().cellsWith(0)) {
            table.goTo(cell).type(String.valueOf(table.game().deal().solution().get(cell)));
        }
        assertThat(table.message()).startsWith("Correct! A study game sets no record.");
    }

    @Test
    void quittingAsksFirstInThePlayersLanguage() {
        assertThat(table.type("f4sn").controller.hasQuit()).isFalse();
        Language.use(Language.SPANISH);
        assertThat(table.type("f").screen()).contains("¿Salir? (s/n)");
        assertThat(table.type("s").controller.hasQuit()).isTrue();
    }

    @Test
    void savingIsConfirmedOnlyWhenItWorked() throws IOException {
        assertThat(table.type("z").screen()).contains("Game saved.");
        Files.delete(folder.resolve("sudoku.db"));
        Files.createDirectory(folder.resolve("sudoku.db"));
        assertThat(table.type("dd4z").screen())
                .contains("NOT SAVED", "not being saved", "| 5 3 4 |")
                .doesNotContain("Game saved.");
        Files.delete(folder.resolve("sudoku.db"));
        table.type("z");
        Tmux.until(() -> table.settle().screen().contains("Restore the backup"), table::screen);
        assertThat(table.type("nz").screen()).contains("Game saved.").doesNotContain("NOT SAVED");
    }

    @Test
    void afterDamageTheBackupIsOfferedAndBringsTheGameBack() throws IOException {
        table.type("dd4").close();
        Files.writeString(folder.resolve("sudoku.db"), "damaged ".repeat(1000));
        table = new Table(folder, Games.generated("classic-4", Level.EASY));
        assertThat(table.screen()).contains("Restore the backup");
        assertThat(table.type("y").screen()).contains("| 5 3 4 |");
    }

    @Test
    void piecesAreAssembledByKeyboardAndThenTheSudokuBegins() {
        restartWith(Games.generated("nonomino", Level.EASY).inMode(Mode.ASSEMBLE));
        Game game = table.game();
        var order = game.pieces().trayOrder();
        assertThat(table.goTo(80).press(Kind.ENTER).message()).contains("does not fit");
        assertThat(table.press(Kind.TAB).screen()).contains("Piece 2 of 9");
        table.goTo(game.pieces().homeOf(order.get(1)).first()).press(Kind.ENTER);
        assertThat(game.pieces().countInFrame(game.position())).isEqualTo(1);
        assertThat(table.type("0").press(Kind.BACK_TAB).screen()).contains("Piece 1 of 9");
        for (int piece : order.subList(0, 8)) {
            table.goTo(game.pieces().homeOf(piece).first()).press(Kind.ENTER);
        }
        assertThat(table.type("h").message()).contains("Now solve");
        assertThat(game.isAssembling()).isFalse();
    }

    @Test
    void anOfferOfTheBackupWaitsForAnOpenQuestionAndStopsTheClock() throws IOException {
        table.type("dd4zn");
        Files.write(folder.resolve("sudoku.db"), new byte[0]);
        table.controller.session().storage().flush().join();
        table.settle().controller.session().storage().flush().join();
        assertThat(table.settle().screen()).contains("Start a new game");

        assertThat(table.type("n").screen()).contains("Restore the backup", "Paused");
    }
}
