package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.swing.JProgressBar;
import javax.swing.TransferHandler;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.assertj.swing.finder.JFileChooserFinder;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.JFileChooserFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import sudoku.app.desktop.board.BoardView;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.formats.Format;
import sudoku.play.session.Lab;

class FilesWindowTest extends WindowTest {
    private static final Deal JIGSAW = Lab.deal("nonomino", Level.HARD, 5);

    private void launchWith(String contents) throws IOException {
        launch(Optional.of(Files.writeString(folder.resolve("puzzles.txt"), contents)));
    }

    private void awaitPuzzle(Puzzle puzzle) {
        await("the puzzle is open", () -> window.session().game().puzzle().equals(puzzle));
    }

    private void saveAs(Path file) {
        JFileChooserFixture chooser =
                JFileChooserFinder.findFileChooser().withTimeout(20_000).using(robot);
        chooser.fileNameTextBox().setText(file.toString());
        chooser.approve();
    }

    @Test
    void aFileOfPiecesIsAssembledIntoAGame() throws IOException {
        launchWith(Format.PIECES.write(JIGSAW.puzzle()));

        awaitPuzzle(JIGSAW.puzzle());
        assertThat(textOf("category")).isEqualTo("Own puzzle · Hard");
        assertThat(game(Game::state)).isEqualTo(Game.State.READY);
    }

    @Test
    void piecesThatFitInSeveralWaysAreOfferedAsPictures() throws IOException {
        launchWith(Format.PIECES.write(Lab.deal("classic", Level.EASY, 1).puzzle()));
        DialogFixture choice = dialog("arrangements");
        assertThat(execute(() -> choice.list().target().getModel().getSize())).isGreaterThanOrEqualTo(36);
        press(KeyEvent.VK_RIGHT, KeyEvent.VK_ENTER);

        awaitText("category", "Own puzzle");
    }

    @Test
    void aCollectionIsListedWithLevelsAndFaults() throws IOException {
        launchWith(PuzzleLine.write(Lab.deal("classic", Level.MEDIUM, 1).puzzle()) + "\n" + ".".repeat(80) + "\n"
                + PuzzleLine.write(JIGSAW.puzzle()) + "\n" + ".".repeat(81) + "\n");
        DialogFixture list = dialog("collection");
        awaitText("status", "4 puzzles");

        assertThat(Arrays.stream(list.table().contents()).map(row -> row[3]))
                .containsExactly("Medium", "Cannot be read", "Hard", "Several solutions");
        list.table().selectRows(2);
        list.button("list.open").click();
        awaitPuzzle(JIGSAW.puzzle());
    }

    @Test
    void aFaultyPuzzleIsMendedInTheEditorAndPlayed() throws IOException {
        launchWith("44..3412..4.43.1");
        dialog("editor-dialog").button("play").requireDisabled();
        awaitText("verdict", "No solution");
        assertThat(textOf("detail")).contains("A1", "A2");

        press(KeyEvent.VK_1, KeyEvent.VK_2, KeyEvent.VK_3);
        awaitText("detail", "Level: Easy");
        press(KeyEvent.VK_ENTER);
        awaitPuzzle(PuzzleLine.parse("123.3412..4.43.1"));
    }

    @Test
    void paintedRegionsAreJudgedAtOnceAndOneDragIsOneUndo() {
        launch();
        menu("editor");
        DialogFixture editor = dialog("editor-dialog");
        BoardView board = (BoardView) editor.panel("board").target();
        editor.tabbedPane("tools").selectTab(1);
        editor.toggleButton("region-9").click();
        robot.pressMouse(board, centreOf(board, 0));
        robot.moveMouse(board, centreOf(board, 1));
        robot.releaseMouseButtons();

        awaitText("detail", "Region 1 has 7 of 9 cells. Region 9 has 11 of 9 cells. Region 9 is split");
        editor.button("undo").click();
        awaitText("verdict", "An empty board");
        editor.button("redo").click();
        press(KeyEvent.VK_ESCAPE);
        awaitClosed("editor-dialog");
        menu("editor");
        awaitText("detail", "Region 1 has 7 of 9 cells.");
        dialog("editor-dialog").button("regions.boxes").click();

        awaitText("verdict", "An empty board");
    }

    @Test
    void copyingIsHelpAndAFormatThatWouldLoseRulesSaysSo() throws Exception {
        play(JIGSAW);
        menu("copy-as.sdk");
        awaitText("advice-title", "Nothing was written");
        assertThat(game((Game game) -> game.help().isAssisted())).isFalse();

        shortcut(KeyEvent.VK_C);
        awaitText("advice-title", "Copied");
        assertThat(Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .isEqualTo(PuzzleLine.write(JIGSAW.puzzle()) + "\n");
        assertThat(game((Game game) -> game.help().isAssisted() && game.isRunning()))
                .isTrue();
    }

    @Test
    void pastedAndDroppedTextOpen() {
        launch();
        Toolkit.getDefaultToolkit()
                .getSystemClipboard()
                .setContents(new StringSelection(Format.GRID.write(JIGSAW.puzzle())), null);
        shortcut(KeyEvent.VK_V);
        awaitPuzzle(JIGSAW.puzzle());

        execute(() -> window.frame()
                .getTransferHandler()
                .importData(new TransferHandler.TransferSupport(window.frame(), new StringSelection("123"))));
        dialog("message");
        assertThat(textOf("text")).contains("line 1");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere the file dialog is the system's own")
    void aPictureAndAWorksheetAreSaved() throws IOException {
        play(JIGSAW);
        menu("export.picture");
        saveAs(folder.resolve("week 3.1"));
        awaitText("advice-title", "Exported");
        assertThat(ImageIO.read(folder.resolve("week 3.1.png").toFile()).getWidth())
                .isEqualTo(1200);

        menu("worksheets");
        DialogFixture sheets = dialog("worksheet-dialog");
        sheets.spinner("count").select(7);
        awaitText("page-number", "Page 1 of 4");
        sheets.button("save-pdf").click();
        saveAs(folder.resolve("class.pdf"));
        awaitText("status", "Saved as");
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("class.pdf").toFile())) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(4);
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "elsewhere the file dialog is the system's own")
    void closingWorksheetsWhileTheyAreSavedKeepsTheFile() throws IOException {
        launch();
        menu("worksheets");
        DialogFixture sheets = dialog("worksheet-dialog");
        sheets.spinner("count").select(80);
        sheets.button("save-pdf").click();
        saveAs(folder.resolve("class.pdf"));
        await(
                "saving is under way",
                () -> within(sheets.target()).anyMatch(part -> part instanceof JProgressBar && part.isShowing()));

        robot.close(sheets.target());

        awaitText("advice-text", "Saved as");
        try (PDDocument pdf = Loader.loadPDF(folder.resolve("class.pdf").toFile())) {
            assertThat(pdf.getNumberOfPages()).isEqualTo(34);
        }
    }
}
