package sudoku.play.plugin;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.play.config.ErrorLog;

/** Runs plugins' code on threads that can be left behind, and turns whatever goes wrong into a plain reason. */
final class PluginCalls {
    private static final Bundle TEXT = Bundle.beside(PluginCalls.class);
    private static final long SLICE_MILLIS = 100;

    private final ErrorLog log;
    private final Duration patience;
    private final ThreadPoolExecutor threads = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, 10, TimeUnit.SECONDS, new SynchronousQueue<>(), PluginCalls::newThread);

    PluginCalls(ErrorLog log, Duration patience) {
        this.log = log;
        this.patience = patience;
    }

    private static Thread newThread(Runnable work) {
        Thread thread = new Thread(
                () -> {
                    PluginOutput.divertThisThread();
                    work.run();
                },
                "plugin");
        thread.setDaemon(true);
        return thread;
    }

    <T> Call<T> start(Path jar, Work<T> work) {
        return new Call<>(jar, work);
    }

    /** Returns the time that a number of calls, started together, may take between them. */
    Allowance allowance() {
        return new Allowance(patience.toMillis() / SLICE_MILLIS);
    }

    /** Lets idle threads go at once. Calls still work, since a puzzle may be half made when jars are reloaded. */
    void retire() {
        threads.setKeepAliveTime(1, TimeUnit.MILLISECONDS);
    }

    /** Waiting time, counted in slices so that a machine that sleeps meanwhile does not blame a plugin. */
    static final class Allowance {
        private long slices;

        private Allowance(long slices) {
            this.slices = slices;
        }
    }

    interface Work<T> {
        T run(Call<?> call) throws Exception;
    }

    /** Some work that is under way for one jar. */
    final class Call<T> {
        private final Path jar;
        private final Future<T> result;
        private volatile Message doing = TEXT.message("doing.read");
        private volatile @Nullable Thread thread;
        private volatile @Nullable String variant;
        private volatile boolean hung;

        private Call(Path jar, Work<T> work) {
            this.jar = jar;
            this.result = threads.submit(() -> explained(work));
        }

        private T explained(Work<T> work) {
            thread = Thread.currentThread();
            try {
                return work.run(this);
            } catch (BadInputException e) {
                throw e;
            } catch (Throwable e) {
                // Done here, since even the methods of what was thrown are the plugin's code.
                if (!hung) {
                    log.write("plugin " + jar, e);
                }
                throw new BadInputException(FaultReason.of(doing, e));
            } finally {
                Thread.currentThread().setContextClassLoader(null);
            }
        }

        /** Runs one piece of the plugin's code, which {@code what} names if it fails or gives null. */
        <V> V ask(ClassLoader loader, Message what, Callable<@Nullable V> code) throws Exception {
            turnTo(what);
            Thread.currentThread().setContextClassLoader(loader);
            V answer = code.call();
            if (answer == null) {
                throw new BadInputException(TEXT.message("call.null", what));
            }
            return answer;
        }

        /** Names what is to blame if time runs out from here on. */
        void turnTo(Message what) {
            doing = what;
        }

        /** Names the variant, by its id or else its class, in any failure from here on. */
        void belongsTo(String name) {
            variant = name;
        }

        boolean hasHung() {
            return hung;
        }

        /** Returns the result, or throws a {@link BadInputException} whose reason is a clause without the jar. */
        T await(Allowance allowance) {
            try {
                return resultWithin(allowance);
            } catch (BadInputException e) {
                String name = variant;
                throw name == null ? e : new BadInputException(TEXT.message("variant.fault", name, e.reason()), e);
            }
        }

        private T resultWithin(Allowance allowance) {
            try {
                while (!result.isDone() && allowance.slices > 0) {
                    try {
                        return result.get(SLICE_MILLIS, TimeUnit.MILLISECONDS);
                    } catch (TimeoutException e) {
                        allowance.slices--;
                    }
                }
                if (result.isDone()) {
                    return result.get();
                }
                throw abandon();
            } catch (ExecutionException e) {
                throw e.getCause() instanceof BadInputException explained
                        ? explained
                        : new BadInputException(TEXT.message("call.failed", doing));
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            }
        }

        private BadInputException abandon() {
            hung = true;
            BadInputException failure = new BadInputException(TEXT.message("call.hung", doing));
            Thread stuck = thread;
            if (stuck != null) {
                failure.setStackTrace(stuck.getStackTrace());
            }
            log.write("plugin " + jar, failure);
            result.cancel(true);
            return failure;
        }
    }
}
