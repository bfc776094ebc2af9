package sudoku.engine.solve;

import java.util.concurrent.CancellationException;

/** How a long computation notices that it is no longer wanted. */
public final class Cancellation {
    private Cancellation() {}

    /** Throws {@link CancellationException} if this thread was interrupted, and leaves the interrupt set. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The search was cancelled");
        }
    }
}
