package sudoku.app.stats;

import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.app.config.Language;
import sudoku.app.store.Player;
import sudoku.app.store.Result;
import sudoku.engine.game.GameClock;
import sudoku.engine.logic.core.Technique;

/**
 * How one pupil stands with an assignment.
 *
 * @param game for a code, their first solution or else their latest try; for a day, their latest game
 * @param techniques those of all their hints, in all the assignment's games
 */
public record PupilRow(
        String name, String place, Optional<Result> game, int percent, int solvedCount, List<Technique> techniques) {
    private static final List<String> HEADINGS = List.of(
            "player",
            "source",
            "state",
            "percent",
            "time",
            "checks",
            "hints",
            "assisted",
            "variant",
            "level",
            "class_code",
            "solved",
            "hinted_techniques");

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
        Stream<PupilRow> absent = classList.stream()
                .map(name -> new PupilRow(Player.calledAbout(name).name(), "", Optional.empty(), 0, 0, List.of()));
        for (PupilRow row : Stream.concat(all.stream(), absent).toList()) {
            if (row.game().isEmpty() && (listed.add(Player.keyOf(row.name())) || Player.isDefault(row.name()))) {
                rows.add(row);
            }
        }
        rows.sort(Comparator.comparing(
                        PupilRow::name, Collator.getInstance(Language.current().locale()))
                .thenComparing(PupilRow::place));
        return rows;
    }

    /** Returns the rows as a CSV file, whose headings and words are the same in every language. */
    public static String csv(List<PupilRow> rows, CsvNotation notation) {
        return ResultFields.csv(
                HEADINGS, rows.stream().map(row -> row.fields(notation)).toList(), notation);
    }

    public Standing standing() {
        return game.map(result -> result.isSolved() ? Standing.SOLVED : Standing.PLAYING)
                .orElse(Standing.NOT_STARTED);
    }

    private static PupilRow of(ClassFolder.Seat seat, Assignment assignment) {
        List<Result> games = seat.results().stream().filter(assignment::covers).toList();
        List<Result> solved = games.stream().filter(Result::isSolved).toList();
        Optional<Result> shown = assignment instanceof Assignment.OfCode && !solved.isEmpty()
                ? solved.stream().min(Comparator.comparing(Result::endedAt))
                : games.stream().max(Comparator.comparing(Result::endedAt));
        int percent = shown.map(
                        result -> result.isSolved() ? 100 : seat.progress().getOrDefault(result.gameId(), 0))
                .orElse(0);
        List<Technique> techniques = games.stream()
                .flatMap(result -> result.help().techniques().stream())
                .flatMap(id -> Technique.withId(id).stream())
                .toList();
        return new PupilRow(seat.name(), seat.place(), shown, percent, solved.size(), techniques);
    }

    private List<String> fields(CsvNotation notation) {
        Function<Function<Result, Object>, String> field =
                value -> game.map(value).map(String::valueOf).orElse("");
        return List.of(
                name,
                place,
                standing().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                String.valueOf(percent),
                field.apply(result -> result.help().study()
                        ? ""
                        : GameClock.format(result.elapsed()).replace('.', notation.decimalMark)),
                field.apply(result -> result.help().checks()),
                field.apply(result -> result.help().hints()),
                field.apply(result -> result.help().isAssisted() ? "yes" : "no"),
                field.apply(result -> result.category().variantId()),
                field.apply(result -> result.category().levelId()),
                field.apply(result -> Objects.requireNonNullElse(result.classCode(), "")),
                String.valueOf(solvedCount),
                techniques.stream().map(Technique::id).collect(Collectors.joining(" ")));
    }
}
