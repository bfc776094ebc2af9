package sudoku.play.stats;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.play.store.Category;
import sudoku.play.store.Result;

/**
 * One player's games of one variant, level and way of playing.
 *
 * @param history the solved games, the one finished last first
 * @param best the shortest time without help
 * @param median of all solved games, with help or without
 */
public record Totals(
        Category category,
        int started,
        List<Result> history,
        Optional<Duration> best,
        Optional<Duration> bestAssisted,
        Optional<Duration> median) {
    private static final Comparator<Category> ORDER = Comparator.comparing(Category::variantId)
            .thenComparing(Category::isAssembled)
            .thenComparing(Category::levelRank);

    /** Groups by id, not by name, since a variant's name is saved in the language of the day. */
    public static List<Totals> of(List<Result> results) {
        return results.stream()
                .collect(Collectors.groupingBy(result -> List.of(
                        result.category().variantId(),
                        result.category().modeId(),
                        result.category().levelId())))
                .values()
                .stream()
                .map(Totals::ofGroup)
                .sorted(Comparator.comparing(Totals::category, ORDER))
                .toList();
    }

    public int solved() {
        return history.size();
    }

    public Optional<Instant> lastSolved() {
        return history.stream().findFirst().map(Result::endedAt);
    }

    private static Totals ofGroup(List<Result> group) {
        List<Result> solved = group.stream()
                .filter(Result::isSolved)
                .sorted(Comparator.comparing(Result::endedAt).reversed())
                .toList();
        return new Totals(
                group.get(group.size() - 1).category(),
                group.size(),
                solved,
                bestOf(solved, false),
                bestOf(solved, true),
                medianOf(solved));
    }

    private static Optional<Duration> bestOf(List<Result> solved, boolean assisted) {
        return solved.stream()
                .filter(result -> result.help().isAssisted() == assisted)
                .map(Result::elapsed)
                .min(Comparator.naturalOrder());
    }

    private static Optional<Duration> medianOf(List<Result> solved) {
        long[] millis = solved.stream()
                .mapToLong(result -> result.elapsed().toMillis())
                .sorted()
                .toArray();
        return millis.length == 0
                ? Optional.empty()
                : Optional.of(Duration.ofMillis((millis[(millis.length - 1) / 2] + millis[millis.length / 2]) / 2));
    }
}
