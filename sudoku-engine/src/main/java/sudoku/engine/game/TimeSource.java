package sudoku.engine.game;

import java.time.Instant;

/** The two clocks of a machine. */
public interface TimeSource {
    TimeSource SYSTEM = new TimeSource() {
        @Override
        public long monotonicNanos() {
            return System.nanoTime();
        }

        @Override
        public Instant now() {
            return Instant.now();
        }
    };

    /** Returns a count that no one can set. It includes sleep on Windows, but not on Linux or macOS. */
    long monotonicNanos();

    /** Returns the wall clock, which may jump either way. */
    Instant now();
}
