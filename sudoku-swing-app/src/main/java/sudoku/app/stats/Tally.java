package sudoku.app.stats;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import sudoku.app.store.Result;
import sudoku.app.store.ResultTable;
import sudoku.app.store.Totals;

/** Adds up results that were gathered from several files, as {@link ResultTable#totals} does within one. */
public final class Tally {
    private Tally() {}

    /** Groups by id, not by name, since a variant's name is saved in the language of the day. */
    public static List<Totals> of(List<Result> results) {
        return results.stream()
                .collect(Collectors.groupingBy(result -> List.of(
                        result.category().variantId(),
                        result.category().modeId(),
                        result.category().levelId())))
                .values()
                .stream()
                .map(Tally::ofGroup)
                .sorted(Totals.ORDER)
                .toList();
    }

    private static Totals ofGroup(List<Result> group) {
        List<Result> solved = group.stream().filter(Result::isSolved).toList();
        return new Totals(
                group.get(group.size() - 1).category(),
                group.size(),
                solved.size(),
                bestOf(solved, false),
                bestOf(solved, true),
                medianOf(solved),
                solved.stream().map(Result::endedAt).max(Comparator.naturalOrder()));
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
