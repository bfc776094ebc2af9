package sudoku.play.stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import sudoku.play.store.Player;
import sudoku.play.store.Result;

/** Who solved a class code fastest. */
public final class Ranking {
    private static final Comparator<Result> ORDER =
            Comparator.comparing((Result result) -> result.help().isAssisted()).thenComparing(Result::elapsed);

    private Ranking() {}

    /** A place in the ranking, from 1. Equal results share a place. */
    public record Place(int rank, SourcedResult entry) {}

    /**
     * Ranks those without help before those with it, each by time. Only a player's first solution on a machine counts,
     * since by the second they know the puzzle.
     */
    public static List<Place> of(List<SourcedResult> entries, String classCode) {
        Map<List<String>, SourcedResult> firsts = new LinkedHashMap<>();
        entries.stream()
                .filter(entry -> entry.result().isSolved()
                        && classCode.equals(entry.result().classCode()))
                .sorted(Comparator.comparing(entry -> entry.result().endedAt()))
                .forEach(entry -> firsts.putIfAbsent(
                        List.of(entry.source(), Player.keyOf(entry.result().playerName())), entry));
        List<SourcedResult> ordered = firsts.values().stream()
                .sorted(Comparator.comparing(SourcedResult::result, ORDER))
                .toList();
        List<Place> places = new ArrayList<>();
        for (int i = 0; i < ordered.size(); i++) {
            boolean tied = i > 0
                    && ORDER.compare(ordered.get(i - 1).result(), ordered.get(i).result()) == 0;
            places.add(new Place(tied ? places.get(i - 1).rank() : i + 1, ordered.get(i)));
        }
        return places;
    }
}
