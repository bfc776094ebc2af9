package sudoku.play.store;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.engine.game.Help;

/**
 * A game that was started: all that statistics need, kept even when the game is deleted.
 *
 * @param seenBefore whether another player of the same database had seen the puzzle before this one solved it
 */
public record Result(
        String gameId,
        String playerName,
        Category category,
        @Nullable String classCode,
        Instant startedAt,
        @Nullable Instant finishedAt,
        Duration elapsed,
        Help help,
        boolean seenBefore) {

    /** A damaged file can leave even these empty. */
    public Result {
        Objects.requireNonNull(gameId);
        Objects.requireNonNull(playerName);
    }

    /** Returns when it was solved, or if it was not, when it was started. */
    public Instant endedAt() {
        return finishedAt == null ? startedAt : finishedAt;
    }

    public boolean isSolved() {
        return finishedAt != null;
    }
}
