package sudoku.app.terminal;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs one slow thing at a time on another thread, so that the clock and Ctrl-C go on working. */
final class Jobs {
    private final Executor frontEnd;
    private final Consumer<Throwable> failed;
    private @Nullable Thread running;

    Jobs(Executor frontEnd, Consumer<Throwable> failed) {
        this.frontEnd = frontEnd;
        this.failed = failed;
    }

    /** Hands the result over on the front end's thread, unless the job was cancelled meanwhile. */
    <T> void start(Supplier<T> work, Consumer<T> done) {
        cancel();
        running = new Thread(
                () -> {
                    try {
                        T result = work.get();
                        finish(() -> done.accept(result));
                    } catch (RuntimeException | Error e) {
                        finish(() -> failed.accept(e));
                    }
                },
                "text-mode-job");
        running.setDaemon(true);
        running.start();
    }

    private void finish(Runnable outcome) {
        Thread finished = Thread.currentThread();
        frontEnd.execute(() -> {
            if (finished.equals(running)) {
                running = null;
                outcome.run();
            }
        });
    }

    boolean isBusy() {
        return running != null;
    }

    void cancel() {
        if (running != null) {
            running.interrupt();
            running = null;
        }
    }
}
