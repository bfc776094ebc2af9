package sudoku.play.session;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import sudoku.play.store.Outbox;
import sudoku.play.store.StoreException;

/**
 * Copies the writes that wait for a pupil's folder to this machine's {@link Outbox}. It has a thread of its own, since a share
 * that stops answering can hold up the storage thread for minutes.
 */
final class Holding {
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private final Outbox outbox;
    private final Supplier<Collection<Storage.Write>> waiting;
    private final Runnable changed;
    private final ScheduledExecutorService thread = Storage.daemon("sudoku-outbox");
    private final Set<Storage.Write> held = ConcurrentHashMap.newKeySet();
    private volatile boolean failing;
    private boolean released;

    Holding(Outbox outbox, Supplier<Collection<Storage.Write>> waiting, Runnable changed) {
        this.outbox = outbox;
        this.waiting = waiting;
        this.changed = changed;
    }

    /** Holds whatever is still waiting after an ordinary write would have ended. */
    void holdIfSlow() {
        var unused = thread.schedule(this::hold, PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Tells whether all that waits is now safe. */
    CompletableFuture<Boolean> holdNow() {
        return CompletableFuture.supplyAsync(this::hold, thread);
    }

    boolean holdsEverything() {
        return held.containsAll(waiting.get());
    }

    boolean isFailing() {
        return failing;
    }

    void clearIfAllWritten() {
        thread.execute(() -> {
            if (waiting.get().isEmpty()) {
                outbox.clear();
                held.clear();
            }
        });
    }

    /** Holds what waits and, if that works, leaves it for a later delivery. Tells whether it did. */
    boolean release() {
        return CompletableFuture.supplyAsync(
                        () -> {
                            if (waiting.get().isEmpty()) {
                                outbox.clear();
                            }
                            released = released || hold();
                            if (released) {
                                outbox.release();
                            }
                            return released;
                        },
                        thread)
                .join();
    }

    private boolean hold() {
        Collection<Storage.Write> writes = waiting.get();
        held.retainAll(writes);
        List<Storage.Write> fresh =
                writes.stream().filter(write -> !held.contains(write)).toList();
        if (fresh.isEmpty() || released) {
            return fresh.isEmpty();
        }
        try {
            for (Storage.Write write : fresh) {
                outbox.hold(write.copy());
                held.add(write);
            }
            failing = false;
        } catch (StoreException e) {
            failing = true;
        }
        changed.run();
        return !failing;
    }
}
