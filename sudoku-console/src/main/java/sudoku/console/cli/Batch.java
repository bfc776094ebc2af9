package sudoku.console.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/**
 * Does jobs on several threads and gives their answers in order, in constant memory. One thread feeds the jobs, workers
 * do them in chunks, and the calling thread reports. A chunk is sized to take a few milliseconds, since handing over a
 * single solve would cost more than the solve.
 */
final class Batch {
    private static final long CHUNK_NANOS = 10_000_000;
    private static final int CHUNKS_PER_THREAD = 8;
    private static final int MOST_JOBS_WAITING = 4096;
    private static final long TICK_MILLIS = 20;

    private final Future<List<Answer>> end = CompletableFuture.completedFuture(List.of());
    private final ExecutorService workers;
    private final BlockingQueue<Future<List<Answer>>> inOrder;
    private final int largestChunk;
    private List<Supplier<Answer>> chunk = new ArrayList<>();
    private volatile long nanosPerJob = CHUNK_NANOS;

    private Batch(int threads) {
        this.workers = Executors.newFixedThreadPool(threads, task -> daemon(task, "batch worker"));
        this.inOrder = new ArrayBlockingQueue<>(threads * CHUNKS_PER_THREAD);
        this.largestChunk = Math.max(1, MOST_JOBS_WAITING / (threads * CHUNKS_PER_THREAD));
    }

    /**
     * Runs a batch to its end. Whatever a job or the feeder throws is thrown here, after the answers before it.
     *
     * @param feeder adds the jobs, on a thread of its own
     * @param onProgress is told now and then how many answers were given
     */
    static void run(int threads, Report report, Consumer<Batch> feeder, LongConsumer onProgress) {
        Batch batch = new Batch(threads);
        Thread feeding = daemon(() -> batch.feed(feeder), "batch feeder");
        feeding.start();
        try {
            batch.report(report, onProgress);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw new IllegalStateException("A worker failed outside any job", e);
        } finally {
            feeding.interrupt();
            batch.workers.shutdownNow();
        }
    }

    /** Runs the jobs numbered from 0 up to a total, and shows how many of them are done. */
    static void runNumbered(int threads, Report report, long total, LongFunction<Answer> job) {
        run(
                threads,
                report,
                batch -> LongStream.range(0, total).forEach(index -> batch.add(() -> job.apply(index))),
                done -> report.showProgress(Context.WORDS.message("progress.of", Math.min(done, total), total)));
    }

    void add(Supplier<Answer> job) {
        chunk.add(job);
        if (chunk.size() >= Math.min(largestChunk, CHUNK_NANOS / nanosPerJob)) {
            dispatch();
        }
    }

    /** Starts the jobs that were added, without waiting for a full chunk. */
    void dispatch() {
        if (!chunk.isEmpty()) {
            List<Supplier<Answer>> jobs = chunk;
            chunk = new ArrayList<>();
            enqueue(workers.submit(() -> work(jobs)));
        }
    }

    private void feed(Consumer<Batch> feeder) {
        Answer last = report -> {};
        try {
            feeder.accept(this);
        } catch (RuntimeException | Error e) {
            last = rethrowing(e);
        }
        try {
            dispatch();
            enqueue(CompletableFuture.completedFuture(List.of(last)));
            enqueue(end);
        } catch (CancellationException | RejectedExecutionException e) {
            // The reporting thread has stopped, and knows why.
        }
    }

    private void enqueue(Future<List<Answer>> answers) {
        try {
            inOrder.put(answers);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private List<Answer> work(List<Supplier<Answer>> jobs) {
        long start = System.nanoTime();
        List<Answer> answers = new ArrayList<>(jobs.size());
        try {
            jobs.forEach(job -> answers.add(job.get()));
        } catch (RuntimeException | Error e) {
            answers.add(rethrowing(e));
        }
        // Smoothed, so that one lucky job does not bunch slow ones on a single thread.
        nanosPerJob = Math.max(1, (nanosPerJob + (System.nanoTime() - start) / jobs.size()) / 2);
        return answers;
    }

    private void report(Report report, LongConsumer onProgress) throws InterruptedException, ExecutionException {
        long given = 0;
        Future<List<Answer>> next = null;
        while (true) {
            if (next == null && inOrder.isEmpty()) {
                report.flush();
            }
            next = next != null ? next : inOrder.poll(TICK_MILLIS * 10, TimeUnit.MILLISECONDS);
            try {
                if (next != null) {
                    List<Answer> answers = next.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
                    if (answers.isEmpty()) {
                        return;
                    }
                    answers.forEach(answer -> answer.giveTo(report));
                    given += answers.size();
                    next = null;
                }
            } catch (TimeoutException e) {
                report.flush();
            }
            onProgress.accept(given);
        }
    }

    private static Answer rethrowing(Throwable failure) {
        return report -> {
            if (failure instanceof Error error) {
                throw error;
            }
            throw (RuntimeException) failure;
        };
    }

    private static Thread daemon(Runnable task, String name) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}
