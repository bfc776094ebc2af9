package sudoku.app.stats;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.app.store.Category;
import sudoku.app.store.Result;

/**
 * The games of one variant, level and way of playing.
 *
 * @param history the solved games, the one finished last first
 * @param median of all solved games, with help or without
 */
public record Tally(
        Category category,
        int started,
        List<Result> history,
        Optional<Duration> best,
        Optional<Duration> bestAssisted,
        Optional<Duration> median) {
    /** Groups by id, not by name, since a variant's name is saved in the language of the day. */
    public static List<Tally> of(List<Result> results) {
        return results.stream()
                .collect(Collectors.groupingBy(result -> List.of(
                        result.category().variantId(),
                        result.category().modeId(),
                        result.category().levelId())))
                .values()
                .stream()
                .map(Tally::ofGroup)
                .sorted(Comparator.comparing((Tally tally) -> tally.category().variantId())
                        .thenComparing(tally -> tally.category().isAssembled())
                        .thenComparing(tally -> tally.category().levelRank()))
                .toList();
    }

    private static Tally ofGroup(List<Result> group) {
        List<Result> history = group.stream()
                .filter(Result::isSolved)
                .sorted(Comparator.comparing(Result::endedAt).reversed())
                .toList();
        return new Tally(
                group.get(group.size() - 1).category(),
                group.size(),
                history,
                bestOf(history, false),
                bestOf(history, true),
                medianOf(history));
    }

    public int solved() {
        return history.size();
    }

    public Instant lastSolved() {
        return history.isEmpty() ? Instant.MIN : history.get(0).endedAt();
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
