package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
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
        statistics.tabbedPane("pages").selectTab("Times");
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

        take("hidden-single");
        awaitText("lesson-text", "On this board");
        pick(frame.comboBox("lesson-variant"), "Anti-knight");
        awaitText("lesson-text", "knight's move");
        frame.button("lesson.next").click();
        awaitText("lesson-text", "Pick its cell");
        awaitText("lesson-text", "knight's move");

        menu("editor");
        DialogFixture editor = dialog("editor-dialog");
        pick(editor.comboBox("template"), "Anti-knight");
        awaitText("editor-rule", "must differ");
        pick(editor.comboBox("template"), "Nonomino");
        await("the regions are next", () -> editor.tabbedPane("tools").target().getSelectedIndex() == 1);
        assertThat(textOf("editor-rule")).isEmpty();
    }
}
