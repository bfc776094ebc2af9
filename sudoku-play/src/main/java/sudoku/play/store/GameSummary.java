package sudoku.play.store;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a list of games shows. It is read without unpacking the game, so a damaged one is listed too. */
public record GameSummary(
        String id,
        @Nullable String name,
        boolean checkpoint,
        Category category,
        int percentDone,
        boolean solved,
        Duration elapsed,
        Instant begun,
        Instant lastPlayed,
        @Nullable String classCode,
        boolean study) {}
