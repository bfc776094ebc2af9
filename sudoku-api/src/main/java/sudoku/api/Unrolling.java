package sudoku.api;

import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Runs a plugin's machine on another thread, so that one which throws or never returns can be named. */
final class Unrolling {
    private static final int SECONDS = 3;

    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "machine");
        thread.setDaemon(true);
        thread.setContextClassLoader(Unrolling.class.getClassLoader());
        return thread;
    });

    private Unrolling() {}

    static DecisionDiagram of(Machine machine, int length, int size, Clue clue) {
        Future<DecisionDiagram> work = THREADS.submit(() -> DecisionDiagram.of(machine, length, size));
        String start = "In the clue " + clue + ", ";
        try {
            return work.get(SECONDS, TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new IllegalArgumentException(
                    start
                            + (cause instanceof DecisionDiagram.FaultyMachineException
                                    ? cause.getMessage()
                                    : "its rule threw " + cause),
                    cause);
        } catch (TimeoutException e) {
            throw new IllegalArgumentException(start + "its rule did not finish in " + SECONDS + " seconds", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            work.cancel(true);
        }
    }
}
