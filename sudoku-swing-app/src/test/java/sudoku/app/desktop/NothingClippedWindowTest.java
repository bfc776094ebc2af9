package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import org.assertj.swing.fixture.DialogFixture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.app.desktop.board.PictureView;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.app.desktop.kit.Tile;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.game.Mode;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Language;
import sudoku.play.session.Lab;

/** Every screen, in every language, on the smallest screen that is supported and in the least room that zoom leaves. */
class NothingClippedWindowTest extends WindowTest {
    private static final Dimension SCREEN = new Dimension(1024, 600);
    /** A menu item, its dialog, and then any button in that with the dialog that it opens. */
    private static final List<List<String>> DIALOGS = List.of(
            List.of("new", "new-game"),
            List.of("daily", "new-game"),
            List.of("class-code", "class-code-dialog", "code.make", "make-code"),
            List.of("save", "save-game"),
            List.of("games", "games", "games.delete", "confirm"),
            List.of("statistics", "statistics"),
            List.of("players", "player-dialog", "players.add", "ask"),
            List.of("editor", "editor-dialog"),
            List.of("worksheets", "worksheet-dialog"),
            List.of("class", "class-dialog", "list", "class-list"),
            List.of("plugins", "plugin-dialog"),
            List.of("help", "help-dialog"));

    private final List<String> faults = new ArrayList<>();

    @ParameterizedTest
    @EnumSource
    void noTextIsCutOff(Language chosen) {
        language = chosen;
        try (Lab lab = new Lab(data())) {
            lab.session.begin(Lab.deal("nonomino", Level.EXPERT, 1));
            lab.play(81);
        }
        play(Lab.deal("nonomino", Level.EXPERT, 1));
        for (Dimension size : List.of(execute(() -> window.frame().getMinimumSize()), SCREEN)) {
            execute(() -> window.frame().setSize(size));
            inspectPlay();
            inspectLearning();
            inspectSimpleView();
        }
        for (List<String> path : DIALOGS) {
            menu(path.get(0));
            DialogFixture first = dialog(path.get(1));
            inspectLargeAndSmall(first.target());
            if (path.get(0).equals("statistics")) {
                first.tabbedPane("pages").selectTab(1);
                inspect(first.target());
            }
            if (path.size() > 2) {
                await(
                        "the button is enabled",
                        () -> first.button(path.get(2)).target().isEnabled());
                first.button(path.get(2)).click();
                inspectLargeAndSmall(dialog(path.get(3)).target());
                press(KeyEvent.VK_ESCAPE);
                dialog(path.get(1));
            }
            press(KeyEvent.VK_ESCAPE);
            awaitClosed(path.get(1));
        }
        execute(() ->
                window.session().begin(Lab.deal("nonomino", Level.EXPERT, 1).inMode(Mode.ASSEMBLE)));
        inspect(window.frame());
        resume();
        inspect(window.frame());

        assertThat(faults).isEmpty();
    }

    private void inspectPlay() {
        inspect(window.frame());
        menu("restart");
        inspect(window.frame());
        execute(() -> {
            Game game = window.session().game();
            int cell = game.puzzle().givens().cellsWith(0).first();
            game.play(Edits.toggleNote(CellSet.of(cell), game.deal().solution().get(cell) % 9 + 1));
        });
        menu("hint");
        await(
                "the notes are found wanting",
                () -> within(window.frame()).anyMatch(part -> "hint.anyway".equals(part.getName())));
        inspect(window.frame());
        execute(() -> window.session().hints().explainFully());
        inspect(window.frame());
        menu("undo");
        menu("pause");
        inspect(window.frame());
        resume();
    }

    private void inspectLargeAndSmall(Window dialog) {
        inspect(dialog);
        Dimension size = execute(() -> new Rectangle(dialog.getSize())
                .intersection(new Rectangle(Appearance.LEAST_ROOM))
                .getSize());
        execute(() -> {
            dialog.setMinimumSize(size);
            dialog.setSize(size);
        });
        inspect(dialog);
    }

    private void inspect(Window shown) {
        robot.waitForIdle();
        execute(() -> {
            shown.validate();
            if (shown.getWidth() > SCREEN.width || shown.getHeight() > SCREEN.height) {
                faults.add(shown.getName() + " is " + shown.getSize());
            }
            within(shown).filter(Component::isShowing).forEach(part -> inspect(shown, part));
        });
    }

    private void inspect(Window shown, Component part) {
        String text = part instanceof JLabel label
                ? label.getText()
                : part instanceof AbstractButton button
                        ? button.getText()
                        : part instanceof Paragraph paragraph ? paragraph.getText() : null;
        if (part instanceof Tile tile && !tile.showsAll()) {
            faults.add(shown.getName() + ": the tile " + tile.getName() + " is cut off");
        }
        if (part instanceof JTable table) {
            inspectCells(shown, table);
        }
        if (part instanceof PictureView view && !view.getVisibleRect().getSize().equals(view.getSize())) {
            faults.add(shown.getName() + ": only " + view.getVisibleRect() + " of a board shows");
        }
        if (text == null || text.isBlank()) {
            return;
        }
        Dimension needed = part instanceof Paragraph ? part.getMinimumSize() : part.getPreferredSize();
        Rectangle visible = ((JComponent) part).getVisibleRect();
        boolean scrolls = SwingUtilities.getAncestorOfClass(JViewport.class, part) != null;
        if ((needed.width > visible.width && !visible.isEmpty())
                || needed.height > (scrolls ? part.getHeight() : visible.height)) {
            faults.add(shown.getName() + ": \"" + text + "\" needs " + needed + " but has " + visible);
        }
    }

    private void inspectLearning() {
        menu("learn");
        inspect(window.frame());
        take("rules");
        awaitFocusOn("lesson-board");
        for (int key : new int[] {KeyEvent.VK_1, KeyEvent.VK_3}) {
            press(key);
            inspect(window.frame());
        }
        press(
                KeyEvent.VK_ENTER,
                KeyEvent.VK_2,
                KeyEvent.VK_ENTER,
                KeyEvent.VK_1,
                KeyEvent.VK_ENTER,
                KeyEvent.VK_4,
                KeyEvent.VK_ENTER);
        await("the stars show", () -> find("lesson-stars").isShowing());
        inspect(window.frame());
        execute(window::showGame);
        resume();
    }

    private void inspectSimpleView() {
        menu("simple-view");
        awaitFocusOn("board");
        execute(() -> window.session().hints().explainFully());
        inspect(window.frame());
        menu("simple-view");
        awaitFocusOn("board");
    }

    @Test
    void thePadMakesWayForAHintWhenTheWindowShrinks() {
        play(Lab.deal("classic", Level.EASY, 1));
        press(KeyEvent.VK_H);
        awaitText("advice-title", "Where to look");
        press(KeyEvent.VK_H);
        awaitText("advice-title", "single");
        assertThat(execute(() -> find("digit-1").isShowing())).isTrue();

        execute(() -> window.frame().setSize(window.frame().getMinimumSize()));

        await("the pad has gone", () -> !find("digit-1").isShowing());
        await("the whole reason shows", () -> {
            JComponent reason = (JComponent) find("advice-text");
            return reason.getVisibleRect().height >= reason.getPreferredSize().height;
        });
    }

    private void inspectCells(Window shown, JTable table) {
        for (int column = 0; table.getRowCount() > 0 && column < table.getColumnCount(); column++) {
            Component cell = table.prepareRenderer(table.getCellRenderer(0, column), 0, column);
            if (cell.getPreferredSize().width > table.getCellRect(0, column, false).width) {
                faults.add(shown.getName() + ": the cell \"" + table.getValueAt(0, column) + "\" is cut off");
            }
        }
    }
}
