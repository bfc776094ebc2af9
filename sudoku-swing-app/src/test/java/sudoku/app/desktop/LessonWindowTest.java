package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import sudoku.app.desktop.board.BoardView;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodeOptions;
import sudoku.engine.classcode.CodedPuzzle;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.logic.Grader;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.school.ClassFolderTest;
import sudoku.play.session.HintBanTest;
import sudoku.play.session.SavedGames;

/** A teacher's lesson, and a pupil's first. */
class LessonWindowTest extends WindowTest {
    private static final CodedPuzzle CODED = ClassFolderTest.CODED;

    @Test
    void theClassWindowFollowsThePupilsAndMakesACodeForWhatHeldThemUp() {
        Path share = folder.resolve("share");
        ClassFolderTest.play(share.resolve("pc1"), "<html>Ana", 5, Optional.of(Technique.NAKED_PAIR));
        launch();
        menu("class");
        DialogFixture lesson = dialog("class-dialog");
        lesson.textBox("class-folder").setText(share.toString());
        press(KeyEvent.VK_ENTER);
        awaitText("status", "Solved: 0. Playing: 1.");
        assertThat(lesson.table("pupils").contents()[0])
                .startsWith("<html>Ana", "pc1", "Playing, 10%")
                .endsWith("1 hint", "Naked pair");

        ClassFolderTest.play(share.resolve("pc2"), "Ben", 81, Optional.empty());
        awaitText("status", "Solved: 1. Playing: 1.");

        lesson.button("stuck.code").click();
        String code = dialog("class-code-dialog").textBox("code").text();
        assertThat(Grader.grade(ClassCode.open(code, VariantCatalog.builtIn().variants())
                                .generated()
                                .puzzle())
                        .hardest())
                .contains(Technique.NAKED_PAIR);
    }

    @Test
    void theSelectionStaysWithItsPupilWhenTheRowsMove() throws IOException {
        Path share = folder.resolve("share");
        ClassFolderTest.play(share.resolve("pc1"), "Eva", 5, Optional.empty());
        Files.writeString(folder.resolve("sudoku.properties"), "class-list = 5b.csv");
        Files.writeString(folder.resolve("5b.csv"), "Abe\nBen\nEva");
        launch();
        menu("class");
        DialogFixture lesson = dialog("class-dialog");
        lesson.textBox("class-folder").setText(share.toString());
        press(KeyEvent.VK_ENTER);
        awaitText("status", "Playing: 1.");
        lesson.table("pupils").tableHeader().clickColumn(3);
        lesson.table("pupils").selectRows(0);

        ClassFolderTest.play(share.resolve("pc2"), "Ben", 81, Optional.empty());
        awaitText("status", "Solved: 1.");

        assertThat(Stream.of(lesson.table("pupils").contents()))
                .map(row -> row[0])
                .containsExactly("Ben", "Eva", "Abe");
        lesson.table("pupils").requireSelectedRows(1);
        lesson.table("pupils").tableHeader().clickColumn(3);
        assertThat(lesson.table("pupils").contents()[2][0]).isEqualTo("Abe");
    }

    @Test
    void theWhiteboardStepsBothWaysAndKeepsNoResult() {
        openWhiteboard(CODED.code());
        awaitText("whiteboard-code", CODED.code());

        press(KeyEvent.VK_PAGE_DOWN);
        awaitText("whiteboard-title", "Where to look");
        press(KeyEvent.VK_PAGE_DOWN);
        awaitText("whiteboard-title", "Hidden single");
        press(KeyEvent.VK_PAGE_UP);
        awaitText("whiteboard-title", "Where to look");
        press(KeyEvent.VK_ESCAPE);
        awaitClosed("whiteboard");

        assertThat(execute(() -> new SavedGames(window.session()).everyonesResults())
                        .join())
                .isEmpty();
    }

    @Test
    void theWhiteboardPointsOutAWrongDigitBeforeItErasesIt() {
        int cell = CODED.generated().puzzle().givens().cellsWith(0).first();
        BoardView board = openWhiteboard(CODED.code());
        robot.click(board, centreOf(board, cell));

        press(KeyEvent.VK_1 + CODED.generated().solution().get(cell) % 9, KeyEvent.VK_PAGE_DOWN);
        awaitText("whiteboard-title", "Not right yet");
        press(KeyEvent.VK_PAGE_DOWN);

        awaitText("whiteboard-title", "Where to look");
    }

    @Test
    void theWhiteboardGivesNoStepForACodeWithHintsOff() {
        CodedPuzzle plain = ClassCode.create(
                VariantCatalog.builtIn().require("classic"),
                new CodeOptions(PuzzleOrder.at(Level.EASY), true),
                new Random(1));
        int cell = plain.generated().puzzle().givens().cellsWith(0).first();
        BoardView board = openWhiteboard(plain.code());
        robot.click(board, centreOf(board, cell));

        press(KeyEvent.VK_1 + plain.generated().solution().get(cell) % 9, KeyEvent.VK_PAGE_DOWN);

        assertThat(textOf("whiteboard-title")).startsWith("Classic");
    }

    @Test
    void aLoneOneOnALargeWhiteboardIsFinishedByEnterOrAClickAndDroppedByEscape() {
        CodedPuzzle large = ClassCode.create(VariantCatalog.builtIn().require("classic-12"), Level.EASY, new Random(1));
        int[] empty = large.generated().puzzle().givens().cellsWith(0).toArray();
        BoardView board = openWhiteboard(large.code());

        robot.click(board, centreOf(board, empty[0]));
        press(KeyEvent.VK_1, KeyEvent.VK_ENTER);
        await("Enter shows the 1", () -> board.picture().orElseThrow().digitAt(empty[0]) == 1);
        robot.click(board, centreOf(board, empty[1]));
        press(KeyEvent.VK_1);
        robot.click(board, centreOf(board, empty[2]));
        await("a click shows the 1", () -> board.picture().orElseThrow().digitAt(empty[1]) == 1);
        press(KeyEvent.VK_1, KeyEvent.VK_ESCAPE, KeyEvent.VK_2);
        await("Esc drops the 1", () -> board.picture().orElseThrow().digitAt(empty[2]) == 2);
    }

    @Test
    void aPastedCopyOfACodeWithHintsOffGivesNoHintsAndListsNoSums() {
        play(HintBanTest.CODED);
        awaitText("advice-title", "How to play");
        menu("copy");
        menu("paste");
        await("the copy is open", () -> window.session().game().deal().classCode() == null);
        resume();
        press(KeyEvent.VK_ESCAPE);

        awaitText("advice-text", HintBanTest.CODED.classCode());
        for (String help : List.of("hint", "all-steps", "walk")) {
            assertThat(execute(() -> find(help).isEnabled())).as(help).isFalse();
        }
    }

    @Test
    void newGameOffersOnlyTheLevelsThatAVariantReachesAndGamesShowsNoTimeForStudy() {
        launch();
        menu("new");
        DialogFixture choice = dialog("new-game");
        choice.radioButton("hard").click();
        choice.list("variants").selectItem("Classic 4x4");
        var hard = choice.radioButton("hard").target();
        await("Hard is not offered", () -> !hard.isEnabled());
        choice.radioButton("easy").requireSelected();
        choice.list("variants").selectItem("Classic");
        choice.radioButton("hard").requireEnabled().requireSelected();

        choice.list("variants").selectItem("Classic 4x4");
        choice.checkBox("study").check();
        choice.button("new.play").click();
        awaitClosed("new-game");
        menu("games");
        awaitText("status", "One game");
        assertThat(dialog("games").table("game-list").contents()[0]).contains("Classic 4x4", "Easy", "Study");
    }

    private BoardView openWhiteboard(String code) {
        launch();
        menu("whiteboard");
        dialog("class-code-dialog").textBox("code").setText(code);
        press(KeyEvent.VK_ENTER);
        return robot.finder().findByType(dialog("whiteboard").target(), BoardView.class);
    }

    @Test
    void aPupilWhoGivesNoNameDoesNotPlayAsTheLastOne() throws IOException {
        ClassFolderTest.play(data(), "Ana", 3, Optional.empty());
        Files.writeString(folder.resolve("sudoku.properties"), "ask-player = on");
        launch(Optional.empty());
        dialog("who");
        assertThat(execute(() -> window.session().player().name())).isEqualTo("Ana");

        press(KeyEvent.VK_ESCAPE);

        await("the default player plays", () -> window.session().player().name().equals("Player 1"));
    }

    @Test
    void aMixedWorksheetIsRemembered() {
        launch();
        menu("worksheets");
        dialog("worksheet-dialog").button("part.add").click();
        press(KeyEvent.VK_ESCAPE);
        awaitClosed("worksheet-dialog");

        menu("worksheets");

        assertThat(dialog("worksheet-dialog").list("parts").contents())
                .singleElement()
                .asString()
                .contains("4", "Classic", "Easy");
        dialog("worksheet-dialog").spinner("count").requireValue(0);
    }

    @Test
    void anAdministratorCanHaveEachStartAskForANameFromTheClassList() throws IOException {
        Files.writeString(folder.resolve("sudoku.properties"), "ask-player = on\nclass-list = 5b.csv");
        Files.writeString(folder.resolve("5b.csv"), "Surname;First name\r\nDíaz;Ana\r\nLee;Ben\r\n");
        launch(Optional.empty());
        DialogFixture who = dialog("who");
        await(
                "the names have come",
                () -> who.list("who-names").target().getModel().getSize() == 2);
        who.list("who-names").selectItem("Ben Lee");
        who.button("who.go").click();

        await("Ben plays", () -> window.session().player().name().equals("Ben Lee"));
    }
}
