package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import sudoku.api.Cell;
import sudoku.app.desktop.board.BoardView;
import sudoku.engine.board.Digits;
import sudoku.render.paint.BoardPicture;
import sudoku.testkit.Checkout;
import sudoku.testkit.Prerequisites;

class ToolsWindowTest extends WindowTest {
    @Test
    void aDroppedInJarIsPlayedWithoutARestartAndItsGameOutlivesIt() throws Exception {
        Path example = Checkout.root().resolve("examples/anti-knight/target/anti-knight.jar");
        Path plugins = Files.createDirectories(folder.resolve("plugins"));
        Files.writeString(plugins.resolve("half-copied.jar"), "PK");
        launch();
        Prerequisites.require(Files.exists(example), "the example jars, which mvn verify builds", "ToolsWindowTest");
        awaitText("plugin-notice", "half-copied.jar");

        Files.copy(example, plugins.resolve("anti-knight.jar"));
        menu("plugins");
        dialog("plugin-dialog").button("reload").click();
        awaitText("status", "Variants loaded: 20. Failures: 1.");
        assertThat(textOf("failures")).contains("half-copied.jar");
        press(KeyEvent.VK_ESCAPE);
        menu("new");
        dialog("new-game").list("variants").selectItem("Anti-knight");
        press(KeyEvent.VK_ENTER);
        awaitText("rule", "knight");
        quit();

        Files.delete(plugins.resolve("anti-knight.jar"));
        launch();
        assertThat(textOf("category")).isEqualTo("Anti-knight · Easy");
        assertThat(textOf("rule")).contains("knight");
        resume();
        press(KeyEvent.VK_H);
        awaitText("advice-title", "Where to look");
        menu("statistics");
        DialogFixture statistics = dialog("statistics");
        await("the totals are in", () -> statistics.table("totals").target().getRowCount() == 1);
        assertThat(statistics.table("totals").contents()[0]).startsWith("Anti-knight", "Easy", "1");
    }

    @Test
    void aRuleThatCannotBeDrawnIsToldInTheLessonThePracticeAndTheEditor() throws Exception {
        Path example = Checkout.root().resolve("examples/anti-knight/target/anti-knight.jar");
        Path plugins = Files.createDirectories(folder.resolve("plugins"));
        launch();
        Prerequisites.require(Files.exists(example), "the example jars, which mvn verify builds", "ToolsWindowTest");
        Files.copy(example, plugins.resolve("anti-knight.jar"));
        execute(() -> window.reloadPlugins()).join();

        menu("learn");
        pick(dialog("learn-dialog").comboBox("practice-variant"), "Anti-knight");
        dialog("learn-dialog").list("techniques").selectItem("Hidden single");
        awaitText("example", "knight's move");
        dialog("learn-dialog").button("practise").click();
        awaitText("practice-rule", "knight's move");
        dialog("practice").button("close").click();
        dialog("learn-dialog").button("close").click();
        awaitClosed("learn-dialog");

        menu("editor");
        DialogFixture editor = dialog("editor-dialog");
        pick(editor.comboBox("template"), "Anti-knight");
        awaitText("editor-rule", "must differ");
        editor.comboBox("template").selectItem("Nonomino");
        await("the regions are next", () -> editor.tabbedPane("tools").target().getSelectedIndex() == 1);
        assertThat(textOf("editor-rule")).isEmpty();
    }

    @Test
    void aLongLessonIsPagedByKeyboardAndTheNextStartsAtItsTop() {
        launch();
        menu("learn");
        DialogFixture learn = dialog("learn-dialog");
        JComponent lesson = learn.textBox("lesson").target();
        execute(() -> {
            learn.target().setMinimumSize(Appearance.LEAST_ROOM);
            learn.target().setSize(Appearance.LEAST_ROOM);
        });
        learn.list("techniques").selectItem("Law of leftovers");
        awaitText("example", "no use for this technique");
        robot.waitForIdle();

        press(KeyEvent.VK_PAGE_DOWN);
        await("the lesson has scrolled", () -> ((JComponent) lesson.getParent()).getVisibleRect().y > 0);
        learn.list("techniques").requireSelection("Law of leftovers");
        press(KeyEvent.VK_DOWN);
        await("the next lesson shows its top", () -> ((JComponent) lesson.getParent()).getVisibleRect().y == 0);
    }

    @Test
    void practiceJudgesEachAnswerAndExplainsTheRightOne() {
        launch();
        menu("learn");
        dialog("learn-dialog").list("techniques").selectItem("Naked single");
        press(KeyEvent.VK_ENTER);
        DialogFixture practice = dialog("practice");
        BoardView board = (BoardView) practice.panel("board").target();
        await("a position is posed", () -> board.picture().isPresent());
        BoardPicture posed = execute(() -> board.picture().orElseThrow());
        int cell = IntStream.range(0, 81)
                .filter(each -> posed.digitAt(each) == 0 && Digits.count(candidates(posed, each)) == 1)
                .findFirst()
                .orElseThrow();
        int digit = Digits.lowest(candidates(posed, cell));

        robot.click(board, centreOf(board, cell));
        press(KeyEvent.VK_1 + digit % 9);
        awaitText("verdict", "Not that one");
        press(KeyEvent.VK_0 + digit);
        awaitText("verdict", "Right!");
        assertThat(textOf("reason")).contains(Cell.of(cell / 9, cell % 9).name());
    }

    private static int candidates(BoardPicture picture, int cell) {
        return IntStream.range(0, 81)
                .filter(other -> picture.digitAt(other) != 0)
                .filter(other -> other / 9 == cell / 9
                        || other % 9 == cell % 9
                        || picture.regionOf(other) == picture.regionOf(cell))
                .reduce(Digits.all(9), (left, other) -> left & ~Digits.of(picture.digitAt(other)));
    }
}
