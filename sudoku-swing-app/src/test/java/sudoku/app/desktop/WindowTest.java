package sudoku.app.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.swing.edt.GuiActionRunner.execute;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Robot;
import org.assertj.swing.edt.FailOnThreadViolationRepaintManager;
import org.assertj.swing.fixture.DialogFixture;
import org.assertj.swing.fixture.FrameFixture;
import org.assertj.swing.fixture.JComboBoxFixture;
import org.assertj.swing.timing.Condition;
import org.assertj.swing.timing.Pause;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.kit.Paragraph;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.play.config.Flags;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;
import sudoku.play.lesson.MapStage;
import sudoku.play.lesson.Trail;
import sudoku.play.session.Storage;
import sudoku.render.paint.BoardPicture;
import sudoku.testkit.Prerequisites;

/** The real window on a real database, driven by a robot. */
abstract class WindowTest {
    private static final int PATIENCE_MILLIS = 20_000;

    @TempDir
    Path folder;

    Robot robot;
    MainWindow window;
    FrameFixture frame;
    Language language = Language.ENGLISH;

    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();
    private Storage storage;
    private CountDownLatch closed;

    @BeforeEach
    void requireDesktop(TestInfo test) {
        // Without a window manager, clicks get lost and the focus never returns.
        boolean desktop = !GraphicsEnvironment.isHeadless()
                && Toolkit.getDefaultToolkit().isFrameStateSupported(Frame.MAXIMIZED_BOTH);
        Prerequisites.require(
                desktop,
                "a display with a window manager",
                getClass().getSimpleName() + "."
                        + test.getTestMethod().orElseThrow().getName());
        FailOnThreadViolationRepaintManager.install();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
        robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(5);
        robot.settings().eventPostingDelay(20);
    }

    @AfterEach
    void cleanUp() {
        if (robot == null) {
            return;
        }
        execute(() -> window.session().game().pause());
        robot.cleanUp();
        storage.close();
        FailOnThreadViolationRepaintManager.uninstall();
        Thread.setDefaultUncaughtExceptionHandler(null);
        Language.use(Language.ENGLISH);
        if (!uncaught.isEmpty()) {
            throw new AssertionError("The program threw", uncaught.get(0));
        }
    }

    Path data() {
        return folder.resolve("data");
    }

    void launch() {
        launch(Optional.empty());
        await("Start has the focus", () -> find("resume").isFocusOwner());
    }

    void launch(Optional<Path> file) {
        Installation installation =
                Installation.resolve(new Flags(data(), List.of(), language, null), folder, Map.of());
        Language.use(language);
        closed = new CountDownLatch(1);
        storage = new Storage(installation);
        window = WindowLauncher.open(installation, storage, file, closed::countDown);
        frame = new FrameFixture(robot, window.frame());
        await("start-up has finished", () -> window.frame().getTransferHandler() != null);
    }

    /** The robot's click sometimes misses an item that the list has to scroll to. */
    static void pick(JComboBoxFixture box, String item) {
        int index = List.of(box.contents()).indexOf(item);
        assertThat(index).as(item).isNotNegative();
        execute(() -> box.target().setSelectedIndex(index));
    }

    /** Opens a stage of the learning map. */
    void take(String stageId) {
        MapStage stage = Trail.ALL.stream()
                .flatMap(trail -> trail.stages().stream())
                .filter(each -> each.id().equals(stageId))
                .findFirst()
                .orElseThrow();
        execute(() -> window.take(stage));
    }

    /** Opens the window on a game, and starts its clock. */
    void play(Deal deal) {
        launch();
        execute(() -> window.session().begin(deal));
        resume();
    }

    void quit() throws InterruptedException {
        robot.close(window.frame());
        assertTrue(closed.await(PATIENCE_MILLIS, TimeUnit.MILLISECONDS), "the window closes without a question");
    }

    void resume() {
        await("Resume has the focus", () -> find("resume").isFocusOwner());
        press(KeyEvent.VK_SPACE);
        await("the board has the focus", () -> board().isFocusOwner());
    }

    <T> T game(Function<Game, T> question) {
        return execute(() -> question.apply(window.session().game()));
    }

    BoardView board() {
        return (BoardView) find("board");
    }

    BoardPicture picture() {
        return execute(() -> board().picture().orElseThrow());
    }

    Point centreOf(BoardView board, int cell) {
        Rectangle bounds = execute(() -> board.boundsOfCell(cell));
        return new Point((int) bounds.getCenterX(), (int) bounds.getCenterY());
    }

    void click(int cell) {
        robot.click(board(), centreOf(board(), cell));
        await("the cursor is on cell " + cell, () -> board().selection().cursor() == cell);
    }

    void press(int... keys) {
        robot.pressAndReleaseKeys(keys);
    }

    void shortcut(int key) {
        robot.pressAndReleaseKey(
                key, Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == KeyEvent.META_DOWN_MASK ? 4 : 2);
    }

    /** Chooses a menu item by its name. It may open a modal dialog, so this does not wait for it. */
    void menu(String name) {
        JMenuItem item = (JMenuItem) execute(() -> find(name));
        assertTrue(execute(item::isEnabled), name + " is enabled");
        SwingUtilities.invokeLater(() -> item.doClick(0));
        robot.waitForIdle();
    }

    DialogFixture dialog(String name) {
        await(
                name + " is open",
                () -> openDialog(name).filter(Window::isFocused).isPresent());
        return new DialogFixture(robot, execute(() -> openDialog(name).orElseThrow()));
    }

    void awaitFocusOn(String name) {
        await(
                name + " has the focus",
                () -> within(window.frame()).anyMatch(part -> name.equals(part.getName()) && part.isFocusOwner()));
    }

    void awaitClosed(String name) {
        await(name + " is closed", () -> openDialog(name).isEmpty());
    }

    /** Waits until a label or a paragraph that is showing, in any window, holds some text. */
    void awaitText(String name, String part) {
        await(name + " says \"" + part + "\"", () -> textsNamed(name).anyMatch(text -> text.contains(part)));
    }

    String textOf(String name) {
        return execute(() -> textsNamed(name).findFirst().orElse(""));
    }

    void await(String what, Callable<Boolean> holds) {
        Pause.pause(
                new Condition(what) {
                    @Override
                    public boolean test() {
                        return !uncaught.isEmpty() || execute(holds);
                    }
                },
                PATIENCE_MILLIS);
    }

    Component find(String name) {
        return within(window.frame())
                .filter(component -> name.equals(component.getName()))
                .reduce((first, later) -> later instanceof JMenuItem && !(first instanceof JMenuItem) ? later : first)
                .orElseThrow(() -> new AssertionError("Nothing is named " + name));
    }

    static Stream<Component> within(Component root) {
        Component[] children = root instanceof JMenu menu
                ? menu.getMenuComponents()
                : root instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(root), Stream.of(children).flatMap(WindowTest::within));
    }

    private static Stream<String> textsNamed(String name) {
        return Stream.of(Window.getWindows())
                .flatMap(WindowTest::within)
                .filter(component -> component.isShowing() && name.equals(component.getName()))
                .map(component -> component instanceof Paragraph paragraph
                        ? paragraph.getText()
                        : ((JLabel) component).getText());
    }

    private static Optional<JDialog> openDialog(String name) {
        return Stream.of(Window.getWindows())
                .filter(open -> open.isShowing() && name.equals(open.getName()))
                .map(JDialog.class::cast)
                .findFirst();
    }
}
