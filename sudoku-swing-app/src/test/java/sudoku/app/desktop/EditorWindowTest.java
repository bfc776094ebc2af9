package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import sudoku.app.desktop.board.BoardView;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.formats.Entry;
import sudoku.formats.PuzzleReader;
import sudoku.play.session.Deals;

class EditorWindowTest extends WindowTest {
    private static List<String> cluesOn(BoardView board) {
        return board.picture().orElseThrow().markings().stream()
                .map(marking -> marking.name().inEnglish())
                .toList();
    }

    private void drag(BoardView board, int from, int to) {
        robot.pressMouse(board, centreOf(board, from));
        robot.moveMouse(board, centreOf(board, to));
        robot.releaseMouseButtons();
    }

    @Test
    void cluesAreDrawnChangedAndRemovedByMouseAndKeyboard() {
        launch();
        menu("editor");
        DialogFixture editor = dialog("editor-dialog");
        BoardView board = (BoardView) editor.panel("board").target();
        shortcut(KeyEvent.VK_3);

        drag(board, 0, 2);
        press(KeyEvent.VK_2, KeyEvent.VK_5, KeyEvent.VK_ENTER);
        awaitText("clue-tip", "Cage at A1: its number must be from 6 to 24, not 25.");
        press(KeyEvent.VK_BACK_SPACE, KeyEvent.VK_3, KeyEvent.VK_ENTER, KeyEvent.VK_K, KeyEvent.VK_K, KeyEvent.VK_K);
        press(KeyEvent.VK_SPACE, KeyEvent.VK_DOWN, KeyEvent.VK_RIGHT, KeyEvent.VK_SPACE, KeyEvent.VK_ENTER);
        drag(board, 40, 60);
        await(
                "three clues are drawn",
                () -> cluesOn(board)
                        .equals(List.of(
                                "the cage of 23 at A1",
                                "the thermometer from A3 to B4",
                                "the thermometer from E5 to G7")));
        awaitText("detail", "more givens or clues");

        press(KeyEvent.VK_DELETE);
        robot.click(board, centreOf(board, 0));
        press(KeyEvent.VK_7, KeyEvent.VK_ENTER);
        await(
                "one is gone and one is changed",
                () -> cluesOn(board).equals(List.of("the thermometer from A3 to B4", "the cage of 7 at A1")));
        shortcut(KeyEvent.VK_Z);
        await("the change is undone", () -> cluesOn(board).contains("the cage of 23 at A1"));
    }

    @Test
    void aGameIsEditedSurveyedNamedAndSharedAndItsDraftOutlivesClosing() throws Exception {
        play(Deals.ofOwn(PuzzleLine.parse("123434122.4.4.2. greater=D2C2 even=A2"), Grid.parse("1234341221434321")));
        menu("to-editor.game");
        DialogFixture editor = dialog("editor-dialog");
        BoardView board = (BoardView) editor.panel("board").target();
        awaitText("verdict", "One solution");
        pick(editor.comboBox("insight"), "Show what is not needed");
        awaitText("insight-text", "could go: the even mark in A2 and each of the 12 marked givens");

        shortcut(KeyEvent.VK_3);
        robot.click(board, centreOf(board, 13));
        press(KeyEvent.VK_ENTER, KeyEvent.VK_DELETE);
        pick(editor.comboBox("insight"), "Count the solutions");
        awaitText("insight-text", "It has 2 solutions");
        pick(editor.comboBox("insight"), "Show the digits that some solution has");
        await("the true candidates show", () -> board.picture().orElseThrow().notesAt(9) == 0b101);

        shortcut(KeyEvent.VK_4);
        execute(() -> editor.textBox("puzzle-title").target().setText("First try"));
        editor.checkBox("rule.anti-king").click();
        awaitText("verdict", "No solution");
        editor.checkBox("rule.anti-king").click();
        editor.button("close").click();
        awaitClosed("editor-dialog");

        menu("editor");
        awaitText("verdict", "Several solutions");
        dialog("editor-dialog").button("share").click();
        dialog("editor-dialog").menuItem("share.link").click();
        awaitText("note", "Copied");
        String link = (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
        Entry.Found shared = (Entry.Found) PuzzleReader.readAll(link).get(0);
        assertThat(shared.title()).contains("First try");
        assertThat(PuzzleLine.write(shared.puzzle())).isEqualTo("123434122.4.4.2. even=A2");
    }

    @Test
    void aLargeBoardIsTypedAsItIsRead() {
        launch();
        menu("editor");
        DialogFixture editor = dialog("editor-dialog");
        BoardView board = (BoardView) editor.panel("board").target();
        editor.button("grids").click();
        dialog("grids-dialog").comboBox("size").selectItem("16");
        press(KeyEvent.VK_ENTER);
        await("the board is large", () -> board.selection().shape().size() == 16 && board.isFocusOwner());

        press(
                KeyEvent.VK_1,
                KeyEvent.VK_0,
                KeyEvent.VK_1,
                KeyEvent.VK_SPACE,
                KeyEvent.VK_0,
                KeyEvent.VK_1,
                KeyEvent.VK_6,
                KeyEvent.VK_7);
        await("the last is in", () -> board.selection().cursor() == 5);

        assertThat(execute(() -> IntStream.range(0, 5)
                        .map(board.picture().orElseThrow()::digitAt)
                        .toArray()))
                .containsExactly(10, 1, 0, 16, 7);
    }
}
