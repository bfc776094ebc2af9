package sudoku.app.store;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Optional;

/**
 * One player's games of one variant, level and way of playing.
 *
 * @param best the shortest time without help
 * @param median of all solved games, with help or without
 */
public record Totals(
        Category category,
        int started,
        int solved,
        Optional<Duration> best,
        Optional<Duration> bestAssisted,
        Optional<Duration> median,
        Optional<Instant> lastSolved) {
    public static final Comparator<Totals> ORDER = Comparator.comparing(
            Totals::category,
            Comparator.comparing(Category::variantId)
                    .thenComparing(Category::isAssembled)
                    .thenComparing(Category::levelRank));
}
