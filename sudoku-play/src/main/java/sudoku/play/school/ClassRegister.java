package sudoku.play.school;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;
import sudoku.play.stats.CsvNotation;
import sudoku.play.stats.Ranking;
import sudoku.play.stats.ResultFields;
import sudoku.play.stats.SourcedResult;

/**
 * One class at one moment.
 *
 * @param work the latest first
 * @param pupils by name
 */
public record ClassRegister(
        Roster roster, SchoolClass schoolClass, List<SetWork> work, List<PupilHistory> pupils, List<Message> problems) {
    public static final ClassRegister EMPTY =
            new ClassRegister(Roster.EMPTY, new SchoolClass("", List.of()), List.of(), List.of(), List.of());

    private static final Words WORDS = SchoolFolder.WORDS;
    private static final int PODIUM = 3;

    /** Returns the progress of those who were set some work or, with none, everybody's with today's games. */
    public List<WorkProgress> progress(Optional<SetWork> shown, Clock clock) {
        return pupils.stream()
                .filter(history -> shown.isEmpty() || shown.get().isFor(history.pupil()))
                .map(pupil -> shown.map(each -> WorkProgress.of(pupil, each, clock.getZone()))
                        .orElseGet(() -> WorkProgress.ofDay(pupil, LocalDate.now(clock), clock.getZone())))
                .toList();
    }

    public static String summaryOf(List<WorkProgress> all) {
        return WORDS.get(
                "progress.summary",
                Stream.of(WorkProgress.State.values())
                        .map(state -> all.stream()
                                .filter(each -> each.state() == state)
                                .count())
                        .toArray());
    }

    /** Returns the first three places for a code, ranked as {@code stats} does. */
    public List<Ranking.Place> podium(String code) {
        List<SourcedResult> entries = pupils.stream()
                .flatMap(history -> SourcedResult.of(history.pupil().id(), history.results()).stream()
                        .filter(entry -> !entry.result().help().study())
                        .map(entry -> entry.ofPupil(history.pupil().name(), schoolClass.name())))
                .toList();
        return Ranking.of(entries, code).stream()
                .filter(place -> place.rank() <= PODIUM)
                .toList();
    }

    /** Returns the set work in the order in which it was set. */
    public List<SetWork> term() {
        return work.stream().sorted(Comparator.comparing(SetWork::setAt)).toList();
    }

    /** Returns pupils by set work, with the state, the percentage and the hints of each. */
    public String termAsCsv(ZoneId zone, CsvNotation notation) {
        List<String> headings = new ArrayList<>(List.of(WORDS.get("column.pupil"), WORDS.get("column.group")));
        term().forEach(each -> headings.addAll(
                List.of(each.title(), each.title() + " (%)", each.title() + " (" + WORDS.get("column.hints") + ")")));
        List<List<String>> rows = new ArrayList<>();
        for (PupilHistory history : pupils) {
            List<String> row = new ArrayList<>(
                    List.of(history.pupil().name(), history.pupil().group()));
            term().stream()
                    .map(each -> WorkProgress.of(history, each, zone))
                    .forEach(progress -> row.addAll(List.of(
                            progress.brief(), String.valueOf(progress.percent()), String.valueOf(progress.hints()))));
            rows.add(row);
        }
        return ResultFields.csv(headings, rows, notation);
    }
}
