package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Frame;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.JFrame;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.Test;
import sudoku.engine.game.Game;
import sudoku.engine.game.Snapshot;
import sudoku.engine.puzzle.Level;
import sudoku.play.session.Lab;

class ClockWindowTest extends WindowTest {
    @Test
    void anotherWindowStopsTheClockAndHidesTheBoardUntilResume() {
        play(Lab.deal("classic", Level.EASY, 1));
        await("time passes", () -> !window.session().game().elapsed().isZero());
        JFrame other = execute(() -> {
            JFrame second = new JFrame("Another program");
            second.setBounds(0, 0, 150, 100);
            second.setVisible(true);
            return second;
        });
        await("the other window has the focus", () -> other.isFocused() && !board().isShowing());
        Duration stoppedAt = game(Game::elapsed);

        execute(other::dispose);
        await("the focus is back", () -> window.frame().isFocused());
        Pause.pause(400);
        assertThat(game(Game::elapsed)).isEqualTo(stoppedAt);
        assertThat(execute(() -> board().isShowing())).isFalse();

        resume();
        await("time passes again", () -> window.session().game().elapsed().compareTo(stoppedAt) > 0);
    }

    @Test
    void ourOwnDialogsAndMinimisingStopItButMenusDoNot() {
        play(Lab.deal("classic", Level.EASY, 1));
        frame.menuItem("tint-regions").click();
        menu("theme.dark");
        menu("language.pt");
        Pause.pause(400);
        assertThat(game(Game::isRunning)).isTrue();

        press(KeyEvent.VK_F1);
        dialog("help-dialog").button("close").click();
        assertThat(game(Game::state)).isEqualTo(Game.State.PAUSED);

        resume();
        execute(() -> window.frame().setExtendedState(Frame.ICONIFIED));
        await("the clock stops", () -> !window.session().game().isRunning());
    }

    @Test
    void twoDifferentHiddenGamesGiveIdenticalPixels() throws AWTException {
        play(Lab.deal("classic-4", Level.EASY, 1));
        int[] firstShown = stagePixels();
        press(KeyEvent.VK_SPACE);
        await("Resume has the focus", () -> find("resume").isFocusOwner());
        int[] firstHidden = stagePixels();

        execute(() -> window.session().begin(Lab.deal("nonomino", Level.HARD, 2)));
        resume();
        press(KeyEvent.VK_F, KeyEvent.VK_H);
        awaitText("advice-title", "Where to look");
        assertThat(stagePixels()).isNotEqualTo(firstShown);
        press(KeyEvent.VK_SPACE);
        await("Resume has the focus", () -> find("resume").isFocusOwner());

        assertThat(stagePixels()).isEqualTo(firstHidden);
    }

    @Test
    void aHiddenBoardIsNotSpokenChangedOrLetOut() {
        play(Lab.deal("classic", Level.EASY, 1));
        press(KeyEvent.VK_H);
        awaitText("advice-title", "Where to look");
        press(KeyEvent.VK_H);
        awaitText("advice-title", "single");
        String reason = textOf("advice-text");
        assertThat(spoken()).contains(reason).anyMatch(text -> text.matches("[A-I]\\d, given \\d, region \\d"));
        assertThat(spoken()).anyMatch(text -> text.matches("\\d left"));

        press(KeyEvent.VK_P);
        await("the game is paused", () -> !window.session().game().isRunning());
        Snapshot before = game(Game::snapshot);
        press(KeyEvent.VK_5, KeyEvent.VK_F, KeyEvent.VK_H, KeyEvent.VK_C, KeyEvent.VK_DELETE);

        assertThat(game(Game::snapshot)).isEqualTo(before);
        assertThat(spoken()).noneMatch(text -> text.matches(".*([A-I]\\d|\\d left|single).*"));
        for (String way : List.of("copy", "copy-as.grid", "export.sdk", "export.picture", "print", "walk")) {
            assertThat(execute(() -> find(way).isEnabled())).as(way).isFalse();
        }
        resume();
        assertThat(textOf("advice-text")).isEqualTo(reason);
    }

    @Test
    void timeIsKeptWhileTheReadoutIsOff() {
        play(Lab.deal("classic", Level.EASY, 1));
        assertThat(textOf("clock")).matches("0:00:0\\d");
        menu("show-clock");
        Duration then = game(Game::elapsed);

        await("time passes", () -> window.session().game().elapsed().compareTo(then) > 0);
        assertThat(textOf("clock")).isEmpty();
    }

    private List<String> spoken() {
        return execute(() -> spokenBy(window.frame()).filter(Objects::nonNull).toList());
    }

    private static Stream<String> spokenBy(Accessible accessible) {
        AccessibleContext context = accessible.getAccessibleContext();
        return Stream.concat(
                Stream.of(context.getAccessibleName(), context.getAccessibleDescription()),
                Stream.iterate(0, child -> child < context.getAccessibleChildrenCount(), child -> child + 1)
                        .flatMap(child -> spokenBy(context.getAccessibleChild(child))));
    }

    private int[] stagePixels() throws AWTException {
        return pixelsOf(find("stage"));
    }

    private int[] pixelsOf(Component part) throws AWTException {
        robot.moveMouse(0, 0);
        robot.waitForIdle();

        Rectangle area = execute(() -> new Rectangle(part.getLocationOnScreen(), part.getSize()));
        Robot camera = new Robot();
        camera.waitForIdle();
        BufferedImage shot = camera.createScreenCapture(area);
        return shot.getRGB(0, 0, area.width, area.height, null, 0, area.width);
    }

    @Test
    void thePadLeavesNoTraceOfALargerBoardsDigits() throws AWTException {
        play(Lab.deal("classic", Level.EASY, 1));
        execute(() -> window.session().begin(Lab.deal("classic-6", Level.EASY, 1)));
        await("Start has the focus", () -> find("resume").isFocusOwner());
        Component pad = find("digit-1").getParent();
        int[] shown = pixelsOf(pad);

        execute(() -> window.frame().repaint());

        assertThat(Arrays.mismatch(pixelsOf(pad), shown)).isEqualTo(-1);
    }
}
