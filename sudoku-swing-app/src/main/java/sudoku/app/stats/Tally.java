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
 * @param times those of the solved games, shortest first
 * @param history the solved games, the one finished last first
 */
public record Tally(Category category, List<Result> started, List<Duration> times, List<Result> history) {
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
        List<Duration> times = history.stream().map(Result::elapsed).sorted().toList();
        return new Tally(group.get(group.size() - 1).category(), group, times, history);
    }

    public Instant lastSolved() {
        return history.isEmpty() ? Instant.MIN : history.get(0).endedAt();
    }

    public Optional<Duration> best(boolean assisted) {
        return started.stream()
                .filter(result -> result.isSolved() && result.help().isAssisted() == assisted)
                .map(Result::elapsed)
                .min(Comparator.naturalOrder());
    }

    /** Returns the median of all solved games, with help or without. */
    public Optional<Duration> median() {
        if (times.isEmpty()) {
            return Optional.empty();
        }
        Duration middleTwo = times.get((times.size() - 1) / 2).plus(times.get(times.size() / 2));
        return Optional.of(Duration.ofMillis(middleTwo.toMillis() / 2));
    }
}
