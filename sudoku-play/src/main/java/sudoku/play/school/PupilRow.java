package sudoku.play.school;

import java.text.Collator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.game.Help;
import sudoku.engine.logic.core.Technique;
import sudoku.play.config.Language;
import sudoku.play.store.Player;
import sudoku.play.store.Result;

/**
 * How one pupil stands with an assignment.
 *
 * @param game for a code, their first solution or else their latest try; for a day, their latest game
 * @param percent how much of that game is filled in rightly
 * @param counted the games whose help counts: all of the assignment's, except those after a code's first solution
 * @param doubtful whether their file is damaged or cannot be read just now
 */
public record PupilRow(
        String name,
        String place,
        Optional<Result> game,
        int percent,
        int solvedCount,
        List<Result> counted,
        boolean doubtful) {
    public static final Comparator<PupilRow> BY_PROGRESS =
            Comparator.comparing(PupilRow::standing).thenComparing(PupilRow::percent);

    /** How far a pupil has got. */
    public enum Standing {
        NOT_STARTED,
        PLAYING,
        SOLVED
    }

    /**
     * Returns a row for each pupil with a game, and one for each other name in the databases or on the class list. A name
     * is one pupil, who may have moved between machines, unless it is a default name or has games on several.
     */
    public static List<PupilRow> of(List<ClassFolder.Seat> seats, List<String> classList, Assignment assignment) {
        List<PupilRow> all = seats.stream().map(seat -> of(seat, assignment)).toList();
        List<PupilRow> rows = new ArrayList<>(
                all.stream().filter(row -> row.game().isPresent()).toList());
        Set<String> listed =
                rows.stream().map(row -> Player.keyOf(row.name())).collect(Collectors.toCollection(HashSet::new));
        Stream<PupilRow> absent =
                classList.stream().map(name -> new PupilRow(name, "", Optional.empty(), 0, 0, List.of(), false));
        for (PupilRow row : Stream.concat(all.stream(), absent).toList()) {
            if (row.game().isEmpty() && (listed.add(Player.keyOf(row.name())) || Player.isDefault(row.name()))) {
                rows.add(row);
            }
        }
        rows.sort(byName());
        return rows;
    }

    public static Comparator<PupilRow> byName() {
        return Comparator.comparing(
                        PupilRow::name, Collator.getInstance(Language.current().locale()))
                .thenComparing(PupilRow::place);
    }

    /** Puts solved games first, then those under way, and pupils with no time last, whichever way the times run. */
    public static Comparator<PupilRow> byTime(boolean longestFirst) {
        Comparator<Duration> times = longestFirst ? Comparator.reverseOrder() : Comparator.naturalOrder();
        return Comparator.comparing((PupilRow row) -> row.time().isEmpty())
                .thenComparing(PupilRow::standing, Comparator.reverseOrder())
                .thenComparing(row -> row.time().orElse(Duration.ZERO), times);
    }

    /** Finds this pupil among newer rows, though they may have changed machines. */
    public Optional<PupilRow> among(List<PupilRow> rows) {
        return rows.stream()
                .filter(row -> Player.keyOf(row.name).equals(Player.keyOf(name)))
                .max(Comparator.comparing(row -> row.place.equals(place)));
    }

    /** A study game has none. */
    public Optional<Duration> time() {
        return game.filter(result -> !result.help().study()).map(Result::elapsed);
    }

    /** Returns the help of all the counted games together, which is what every column and table shows. */
    public Help help() {
        List<Help> each = counted.stream().map(Result::help).toList();
        return new Help(
                each.stream().mapToInt(Help::checks).sum(),
                each.stream().mapToInt(Help::hints).sum(),
                each.stream().anyMatch(Help::other),
                each.stream().anyMatch(Help::study),
                each.stream().flatMap(help -> help.techniques().stream()).toList());
    }

    public List<Technique> techniques() {
        return help().techniques().stream()
                .flatMap(id -> Technique.withId(id).stream())
                .toList();
    }

    public boolean seenBefore() {
        return counted.stream().anyMatch(Result::seenBefore);
    }

    public Standing standing() {
        return game.map(result -> result.isSolved() ? Standing.SOLVED : Standing.PLAYING)
                .orElse(Standing.NOT_STARTED);
    }

    private static PupilRow of(ClassFolder.Seat seat, Assignment assignment) {
        List<Result> games = seat.results().stream().filter(assignment::covers).toList();
        List<Result> solved = games.stream().filter(Result::isSolved).toList();
        Optional<Result> first = solved.stream()
                .filter(result -> assignment instanceof Assignment.OfCode)
                .min(Comparator.comparing(Result::endedAt));
        Optional<Result> shown = first.or(() -> games.stream().max(Comparator.comparing(Result::endedAt)));
        int percent = shown.map(
                        result -> result.isSolved() ? 100 : seat.progress().getOrDefault(result.gameId(), 0))
                .orElse(0);
        List<Result> counted = games.stream()
                .filter(result -> first.isEmpty()
                        || result.equals(first.get())
                        || result.startedAt().isBefore(first.get().endedAt()))
                .toList();
        return new PupilRow(seat.name(), seat.place(), shown, percent, solved.size(), counted, seat.doubtful());
    }
}
