package sudoku.play.session;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.BadInputException;
import sudoku.play.config.Words;

/**
 * Runs one slow job at a time on another thread, and answers on the front end's. A new job cancels the last, whose
 * answer then never comes. Refused input arrives as a sentence; any other failure also goes to the front end's handler
 * of uncaught exceptions.
 */
public final class Jobs {
    public static final ExecutorService THREADS = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "sudoku-background");
        thread.setDaemon(true);
        return thread;
    });

    private static final Words WORDS = Words.beside(Jobs.class);

    private final Executor frontEnd;
    private @Nullable Future<?> running;
    private Object current = new Object();

    public Jobs(Executor frontEnd) {
        this.frontEnd = frontEnd;
    }

    public <T> void start(Callable<T> job, Consumer<T> done, Consumer<String> refused) {
        cancel();
        Object ticket = current;
        running = THREADS.submit(() -> {
            try {
                T result = job.call();
                answerIfWanted(ticket, () -> done.accept(result));
            } catch (Exception | Error failure) {
                answerIfWanted(ticket, () -> report(failure, refused));
            }
        });
    }

    /** Waits for work that is already under way, and that goes on if the waiting is cancelled. */
    public <T> void await(CompletableFuture<T> work, Consumer<T> done, Consumer<String> refused) {
        cancel();
        Object ticket = current;
        running = work.whenComplete((result, failure) ->
                answerIfWanted(ticket, failure == null ? () -> done.accept(result) : () -> report(failure, refused)));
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
        frontEnd.execute(() -> {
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
