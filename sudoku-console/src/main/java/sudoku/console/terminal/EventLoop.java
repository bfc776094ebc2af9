package sudoku.console.terminal;

import java.io.IOError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;

/** The front end's thread: keys, signals and other threads' results in, one screen out. */
final class EventLoop {
    private static final long WAIT_MILLIS = 40;
    private static final long GRACE_SECONDS = 15;
    /** As shells report them: 128 and the signal's number. */
    private static final int HUNG_UP = 129;

    private static final int INTERRUPTED = 130;
    private static final Map<String, Integer> ENDING_SIGNALS = Map.of("HUP", HUNG_UP, "INT", INTERRUPTED, "TERM", 143);

    private final Screen screen;
    private final Controller controller;
    private final Queue<Runnable> tasks;
    private final TextStyles styles = TextStyles.of(System.getenv());
    private volatile int endedWith;

    EventLoop(Screen screen, Controller controller, Queue<Runnable> tasks) {
        this.screen = screen;
        this.controller = controller;
        this.tasks = tasks;
    }

    /** Plays until the player quits or the process is told to end, and returns the exit status. */
    int run() {
        ENDING_SIGNALS.forEach((name, status) -> Signals.register(name, () -> endBySignal(status)));
        screen.onResize(() -> tasks.add(this::resized));
        catchStops();
        Signals.register("CONT", () -> tasks.add(screen::takeOver));
        try {
            screen.takeOver();
            if (fits()) {
                controller.session().game().resume();
            }
            play();
        } catch (IOError | UncheckedIOException e) {
            endedWith = HUNG_UP;
        }
        return endedWith;
    }

    private void play() {
        KeyReader keys = screen.keys();
        boolean stale = true;
        Object drawnAt = "";
        while (endedWith == 0 && !controller.hasQuit()) {
            for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                task.run();
                stale = true;
            }
            controller.tick();
            Object now = controller.session().game().state() + " "
                    + controller.session().game().elapsed().toSeconds() + " "
                    + controller.question().isPresent();
            if (stale || !now.equals(drawnAt)) {
                screen.draw(new ScreenLayout(controller, styles).render(screen.columns(), screen.rows()));
                drawnAt = now;
            }
            Optional<Key> key = keys.next(WAIT_MILLIS);
            key.ifPresent(this::press);
            stale = key.isPresent();
        }
    }

    private void press(Key key) {
        switch (key.kind()) {
            case HANG_UP -> endedWith = HUNG_UP;
            case INTERRUPT -> endedWith = INTERRUPTED;
            // Like the terminal itself, Ctrl-Z stops the whole job, a script that started the game included.
            case SUSPEND -> suspend(0);
            case FOCUS_LOST -> controller.lookAway();
            case FOCUS_GAINED -> lookBack();
            case REDRAW -> resized();
            case UNKNOWN -> {}
            default -> {
                if (fits()) {
                    controller.press(key);
                }
            }
        }
    }

    private boolean fits() {
        return ScreenLayout.fits(screen.columns(), screen.rows());
    }

    private void lookBack() {
        if (fits()) {
            controller.lookBack();
        }
    }

    private void resized() {
        screen.measure();
        if (!fits()) {
            controller.lookAway();
        }
    }

    private void catchStops() {
        Signals.register(
                "TSTP", () -> tasks.add(() -> suspend(ProcessHandle.current().pid())));
    }

    private void suspend(long target) {
        controller.lookAway();
        if (OSUtils.IS_WINDOWS) {
            return;
        }
        // A process that is stopped in the middle of a write would keep the database locked.
        controller.session().storage().flush().join();
        screen.giveBack();
        Signals.registerDefault("TSTP");
        try {
            // Java cannot signal itself. With no shell to return to, the system ignores this and the game just pauses.
            new ProcessBuilder("/bin/sh", "-c", "kill -TSTP " + target)
                    .start()
                    .onExit()
                    .join();
        } catch (IOException e) {
            // The game is paused all the same.
        }
        catchStops();
        screen.takeOver();
    }

    private void endBySignal(int status) {
        endedWith = status;
        // In case the loop is stuck writing to a terminal that takes nothing more.
        CompletableFuture.delayedExecutor(GRACE_SECONDS, TimeUnit.SECONDS)
                .execute(() -> Runtime.getRuntime().halt(status));
    }
}
