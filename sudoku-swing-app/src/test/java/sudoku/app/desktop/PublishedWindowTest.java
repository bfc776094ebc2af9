package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.event.KeyEvent;
import org.junit.jupiter.api.Test;
import sudoku.formats.link.FPuzzlesLinks;
import sudoku.play.session.Boards;

/** Puzzles as setters publish them. */
class PublishedWindowTest extends WindowTest {
    private static final String SOLUTION = "1234341221434321";

    private String spoken(int cell) {
        return execute(() -> board().getComponent(cell).getAccessibleContext().getAccessibleName());
    }

    @Test
    void anUncheckedLinkIsPlayedToTheEndWithItsWordsInSight() {
        launch();
        String link = FPuzzlesLinks.writeForSudokuPad(
                "{ce:[[,{v:2},]],o:[{ct:[0.5,0.5],w:0.8,h:0.8,r:t,c2:FF0000}],"
                        + "metadata:{t:'<html>Red',author:'Ann',rules:'Red is low.\\nNo more.',solution:'12.',msgcorrect:'Bravo'}}");
        Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(link), null);
        menu("paste");
        awaitText("puzzle-name", "<html>Red, by Ann");
        assertThat(textOf("rule")).isEqualTo("Red is low.\nNo more.");
        resume();
        assertThat(spoken(0)).contains("red circle");

        press(KeyEvent.VK_H);
        awaitText("advice-text", "checked against the setter's solution");
        press(KeyEvent.VK_1);
        awaitText("advice-text", "Its setter says: Bravo");
    }

    @Test
    void whatIsUnderFogIsNeitherSpokenNorCopied() throws Exception {
        play(Boards.published("..343412.143432. cage=7:D1D2 fog=A1 solution=" + SOLUTION));
        menu("r1c1");
        assertThat(spoken(12)).startsWith("r4c1").contains("under fog").doesNotContain("given", "cage");

        press(KeyEvent.VK_1);
        await("the fog clears", () -> window.session().game().puzzle().isGiven(4));
        menu("copy");
        awaitText("advice-text", "clipboard");
        assertThat((String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor))
                .isEqualTo("....34.......... fog=A1A2B1B2 triggers=\n");
    }
}
