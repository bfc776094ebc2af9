package sudoku.play.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.play.config.Installation;
import sudoku.play.store.Database;
import sudoku.play.store.Outbox;
import sudoku.play.store.Sql;
import sudoku.play.store.StoreException;

/**
 * The one thread that uses the database. Writes that must not be lost are kept, and tried again every few seconds,
 * until they succeed. Callable from any thread.
 */
public final class Storage implements AutoCloseable {
    private static final Bundle TEXT = Bundle.beside(Storage.class);

    /** One frame, in which a slow machine can show a move before it turns to saving it. */
    private static final Duration AFTER_PAINTING = Duration.ofMillis(17);

    private static final Duration RETRY = Duration.ofSeconds(2);
    /** Soon, since on some machines every lesson ends at the power switch. */
    private static final Duration BEFORE_FIRST_BACKUP = Duration.ofSeconds(30);

    private static final Duration BETWEEN_BACKUPS = Duration.ofMinutes(10);

    /** How long a pupil who is leaving waits for a share that does not answer. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Installation installation;
    private final Database database;
    private final ScheduledExecutorService thread = daemon("sudoku-storage");
    private final @Nullable Holding holding;
    private final Map<Object, Write> pending = new LinkedHashMap<>();
    private final List<Message> notices = new ArrayList<>();
    private volatile Runnable listener = () -> {};
    private volatile Runnable saveAgain = () -> {};
    private volatile @Nullable StoreException failure;
    private final Future<?> watching;
    private boolean retryScheduled;

    private boolean writtenSinceBackup;
    private long nextBackupNanos = System.nanoTime() + BEFORE_FIRST_BACKUP.toNanos();

    /**
     * A write that waits.
     *
     * @param copy makes the same change in a database that holds nothing else, and may run on another thread
     */
    record Write(Consumer<Database> toDatabase, Sql.Work<?> copy) {}

    public Storage(Installation installation) {
        this(installation, null);
    }

    /** With an outbox, whatever cannot be written to the data folder is kept there meanwhile. */
    public Storage(Installation installation, @Nullable Outbox outbox) {
        this.holding = outbox == null ? null : new Holding(outbox, () -> batch().values(), () -> listener.run());
        this.installation = installation;
        this.database = new Database(installation.data(), this::lost);
        this.watching = thread.scheduleWithFixedDelay(
                () -> look(database::checkForLossIfChanged), RETRY.toMillis(), RETRY.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Returns a thread that ends when it has long had nothing to do, as after a change of pupil. */
    static ScheduledExecutorService daemon(String name) {
        ScheduledThreadPoolExecutor executor = new ScheduledThreadPoolExecutor(1, task -> {
            Thread daemon = new Thread(task, name);
            daemon.setDaemon(true);
            return daemon;
        });
        executor.setKeepAliveTime(1, TimeUnit.MINUTES);
        executor.allowCoreThreadTimeOut(true);
        return executor;
    }

    /** Runs a query after all earlier writes. */
    public <T> CompletableFuture<T> read(Sql.Work<T> work) {
        return submit(file -> file.read(work));
    }

    /** Makes a change once, in the database and the spare, for a caller that reports a failure itself. */
    public <T> CompletableFuture<T> write(Sql.Work<T> work) {
        return change(file -> file.writeTwice(work));
    }

    <T> CompletableFuture<T> change(Function<Database, T> work) {
        return submit(file -> {
            // First, or a waiting write could bring back what this one deletes.
            writePending();
            writtenSinceBackup = true;
            return work.apply(file);
        });
    }

    /** Restores the offered backups, and backs up at once, since no spare has what they bring. */
    CompletableFuture<Boolean> restore() {
        return change(file -> {
            try {
                return file.restore();
            } finally {
                backUp();
            }
        });
    }

    public <T> CompletableFuture<T> submit(Function<Database, T> work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    writeUnlessFailing();
                    return work.apply(database);
                },
                thread);
    }

    /** Returns why writes are saved nowhere, if they are. */
    public Optional<StoreException> failure() {
        return Optional.ofNullable(failure).filter(fault -> holding == null || holding.isFailing());
    }

    /** Returns why writes go to the outbox, if they do. */
    public Optional<StoreException> detour() {
        return Optional.ofNullable(failure).filter(fault -> holding != null && !holding.isFailing());
    }

    boolean hasOutbox() {
        return holding != null;
    }

    /** Tells whether all that waits is safe in the outbox. */
    boolean isHeld() {
        return holding != null && holding.holdsEverything() && !batch().isEmpty();
    }

    /** Tries the waiting writes now, and tells whether everything is saved. */
    public CompletableFuture<Boolean> flush() {
        return orHeld(submit(file -> {
            look(file::checkForLoss);
            return writePending();
        }));
    }

    /** Makes the data folder again after it has vanished, and saves there. */
    public void recreateFolder() {
        var unused = flushAnywhere();
    }

    /** As {@link #flush}, but as a last resort makes the data folder again if it has vanished. */
    public CompletableFuture<Boolean> flushAnywhere() {
        return orHeld(writeAnywhere());
    }

    private CompletableFuture<Boolean> orHeld(CompletableFuture<Boolean> written) {
        Holding outbox = holding;
        return outbox == null
                ? written
                : withPatience(written)
                        .thenCompose(saved -> saved ? CompletableFuture.completedFuture(true) : outbox.holdNow());
    }

    private CompletableFuture<Boolean> withPatience(CompletableFuture<Boolean> work) {
        return holding == null ? work : work.completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    }

    private CompletableFuture<Boolean> writeAnywhere() {
        return submit(file -> {
            // A pupil's folder may be gone because a teacher deleted or merged it, which the outbox's delivery
            // respects.
            if (holding == null) {
                file.allowNewFolder();
            }
            look(file::checkForLoss);
            return writePending();
        });
    }

    /** Blocks while it saves what is left and makes a backup. Harmless to call twice. */
    @Override
    public void close() {
        watching.cancel(false);
        // Making the backup may show up damage, after which the open game must be written to the new file.
        withPatience(writeAnywhere()
                        .thenApplyAsync(
                                saved -> {
                                    if (saved) {
                                        backUp();
                                    }
                                    return saved && writePending();
                                },
                                thread))
                .join();
        if (holding != null && holding.release()) {
            // The outbox delivers these, and a second delivery from here would split each game in two.
            synchronized (pending) {
                pending.clear();
            }
        }
    }

    /** Sets what is called, on any thread, when a write has succeeded or failed, or there is a notice. */
    void onChange(Runnable changed) {
        listener = changed;
    }

    /** Sets what is called, on the storage thread, when the database has lost what was written to it. */
    void onLoss(Runnable saveEverythingAgain) {
        saveAgain = saveEverythingAgain;
    }

    /** Makes a write that is retried until it succeeds. It replaces any waiting write with the same key. */
    void keepTrying(Object key, Sql.Work<?> work) {
        keepTrying(key, new Write(file -> file.writeTwice(work), work));
    }

    void keepTrying(Object key, Write write) {
        synchronized (pending) {
            pending.remove(key);
            pending.put(key, write);
        }
        var unused = thread.schedule(this::writeUnlessFailing, AFTER_PAINTING.toMillis(), TimeUnit.MILLISECONDS);
        if (holding != null && failure == null) {
            holding.holdIfSlow();
        } else if (holding != null) {
            var unusedToo = holding.holdNow();
        }
    }

    /** While failing, each try may block for seconds, so only the timer tries. */
    private void writeUnlessFailing() {
        if (failure == null) {
            writePending();
        }
    }

    <K> List<K> waiting(Class<K> kindOfKey) {
        synchronized (pending) {
            return pending.keySet().stream()
                    .filter(kindOfKey::isInstance)
                    .map(kindOfKey::cast)
                    .toList();
        }
    }

    void forget(Object key) {
        synchronized (pending) {
            pending.remove(key);
        }
    }

    void notice(Message message) {
        synchronized (notices) {
            notices.add(message);
        }
        listener.run();
    }

    List<Message> takeNotices() {
        synchronized (notices) {
            List<Message> taken = List.copyOf(notices);
            notices.clear();
            return taken;
        }
    }

    private void lost(Message why) {
        saveAgain.run();
        notice(why);
    }

    /** A copy that has nothing to write, such as a paused one, would not otherwise learn that its games are gone. */
    private void look(Runnable check) {
        try {
            if (failure == null) {
                check.run();
            }
        } catch (StoreException e) {
            // Other faults put the games out of reach for a while, but this one has replaced them.
            if (e.fault() == StoreException.Fault.NOT_OURS) {
                saveAgain.run();
            }
        }
    }

    private boolean writePending() {
        boolean news = failure != null;
        try {
            // A write may bring more, if it finds that the database has lost the earlier ones.
            for (Map<Object, Write> batch = batch(); !batch.isEmpty(); batch = batch()) {
                news = true;
                batch.forEach(this::writeOne);
            }
            failure = null;
        } catch (StoreException e) {
            failure = e;
            retryLater();
        }
        if (news && holding != null) {
            holding.clearIfAllWritten();
        }
        if (news) {
            listener.run();
        }
        if (failure == null && System.nanoTime() - nextBackupNanos > 0) {
            backUp();
        }
        return failure == null;
    }

    private Map<Object, Write> batch() {
        synchronized (pending) {
            return new LinkedHashMap<>(pending);
        }
    }

    private void writeOne(Object key, Write write) {
        try {
            write.toDatabase().accept(database);
            writtenSinceBackup = true;
        } catch (StoreException e) {
            throw e;
        } catch (RuntimeException e) {
            // A fault of ours. Trying again would fail alike, and hold up every other write.
            notice(installation.log().unexpected(e));
        }
        synchronized (pending) {
            pending.remove(key, write);
        }
    }

    private void retryLater() {
        if (!retryScheduled) {
            retryScheduled = true;
            Runnable retry = () -> {
                retryScheduled = false;
                writePending();
            };
            var unused = thread.schedule(retry, RETRY.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void backUp() {
        nextBackupNanos = System.nanoTime() + BETWEEN_BACKUPS.toNanos();
        try {
            writtenSinceBackup = writtenSinceBackup && !database.read(database.backups()::make);
        } catch (StoreException e) {
            // The games are saved, and the previous backup is whole. Logging would make a vanished folder again.
            if (e.fault() != StoreException.Fault.FOLDER_GONE) {
                installation.log().write("making a backup", e);
                notice(TEXT.message("notice.no-backup", e.reason()));
            }
        }
    }
}
