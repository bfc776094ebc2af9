package sudoku.console.terminal;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.jline.utils.AttributedString;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.play.config.Flags;
import sudoku.play.config.Installation;
import sudoku.play.config.Platform;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.GameSession;
import sudoku.play.session.Profile;
import sudoku.play.session.Storage;
import sudoku.testkit.Tmux;

/** Text mode on a real database, with keys and screens passed by hand instead of through a terminal. */
public final class Table implements AutoCloseable {
    final Controller controller;
    final GameSession session;
    private final Storage storage;
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    /** {@code folder} is both where the program is and its data folder. */
    public Table(Path folder, Deal deal) {
        Installation installation = setupIn(folder);
        storage = new Storage(installation);
        session = new GameSession(
                storage,
                Profile.load(storage, installation).join(),
                GameSession.unsaved(deal),
                Platform.current().clocks(),
                tasks::add);
        controller = new Controller(installation, session, VariantCatalog.builtIn(), tasks::add);
        session.game().resume();
    }

    public static Installation setupIn(Path folder) {
        return Installation.resolve(new Flags(folder, List.of(), null, null), folder, Map.of());
    }

    Game game() {
        return controller.session().game();
    }

    Table type(String letters) {
        letters.chars().forEach(letter -> press(Key.typed((char) letter)));
        return this;
    }

    Table press(Key.Kind kind) {
        return press(Key.of(kind));
    }

    private Table press(Key key) {
        controller.press(key);
        return settle();
    }

    Table settle() {
        Tmux.until(
                () -> {
                    for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                        task.run();
                    }
                    controller.tick();
                    return !controller.isBusy();
                },
                this::screen);
        return this;
    }

    Table goTo(int cell) {
        return type(Games.pathTo(game().geometry(), cell));
    }

    String screen() {
        return new ScreenLayout(controller, new TextStyles(true))
                .render(ScreenLayout.WIDTH, ScreenLayout.HEIGHT).stream()
                        .map(AttributedString::toString)
                        .collect(Collectors.joining("\n"));
    }

    String message() {
        return controller.view().message();
    }

    @Override
    public void close() {
        storage.close();
    }
}
