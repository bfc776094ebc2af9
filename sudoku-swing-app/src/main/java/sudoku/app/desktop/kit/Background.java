package sudoku.app.desktop.kit;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import sudoku.app.config.Words;
import sudoku.engine.text.BadInputException;

/**
 * Runs one slow job at a time off the event thread, and answers on it. A new job cancels the last, whose answer then
 * never comes. Refused input arrives as a sentence; any other failure goes to the event thread's handler as well.
 */
public final class Background {
    private static final Words WORDS = Words.beside(Background.class);
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "sudoku-background");
        thread.setDaemon(true);
        return thread;
    });

    private @Nullable Future<?> running;
    private Object current = new Object();

    public static ExecutorService threads() {
        return THREADS;
    }

    /** Hands the outcome of work that is already under way to the event thread. */
    public static <T> void when(CompletableFuture<T> work, Consumer<T> done, Consumer<String> refused) {
        var unused = work.whenComplete((result, failure) -> SwingUtilities.invokeLater(() -> {
            if (failure == null) {
                done.accept(result);
            } else {
                report(failure, refused);
            }
        }));
    }

    public <T> void start(Callable<T> job, Consumer<T> done, Consumer<String> refused) {
        cancel();
        Object ticket = current;
        running = THREADS.submit(() -> {
            Runnable answer;
            try {
                T result = job.call();
                answer = () -> done.accept(result);
            } catch (Exception | LinkageError | VirtualMachineError failure) {
                answer = () -> report(failure, refused);
            }
            answerIfWanted(ticket, answer);
        });
    }

    public void cancel() {
        current = new Object();
        if (running != null) {
            running.cancel(true);
            running = null;
        }
    }

    public boolean isBusy() {
        return running != null;
    }

    private void answerIfWanted(Object ticket, Runnable answer) {
        SwingUtilities.invokeLater(() -> {
            if (ticket == current) {
                running = null;
                answer.run();
            }
        });
    }

    private static void report(Throwable failure, Consumer<String> refused) {
        Throwable cause =
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
        if (cause instanceof BadInputException bad) {
            refused.accept(Words.sentence(bad.reason()));
        } else if (!(cause instanceof CancellationException)) {
            refused.accept(WORDS.get("failed"));
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), cause);
        }
    }
}
