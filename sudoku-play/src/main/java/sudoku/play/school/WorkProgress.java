package sudoku.play.school;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudoku.engine.game.GameClock;
import sudoku.play.config.Words;
import sudoku.play.store.Result;

/**
 * How one pupil stands with a piece of set work, or with a day's free play.
 *
 * @param percent of the whole, in which an unfinished puzzle counts by its right digits
 * @param game the one that they are on, or else the last that they finished
 * @param time the sum of the solved puzzles' times
 * @param late whether a puzzle was solved after the due date
 */
public record WorkProgress(
        PupilHistory history,
        State state,
        int done,
        int total,
        int percent,
        Optional<Result> game,
        Duration time,
        int hints,
        boolean late) {
    private static final int STUCK_WRONG_DIGITS = 3;
    private static final int STUCK_HINTS = 3;
    private static final Words WORDS = SchoolFolder.WORDS;

    /** In the order in which they need the teacher. */
    public enum State {
        STUCK,
        NOT_STARTED,
        WORKING,
        DONE,
        /** The work was for the class of an earlier year. */
        NOT_SET
    }

    public static WorkProgress of(PupilHistory history, SetWork work, ZoneId zone) {
        if (!work.isFor(history.pupil())) {
            return new WorkProgress(history, State.NOT_SET, 0, 0, 0, Optional.empty(), Duration.ZERO, 0, false);
        }
        List<String> codes = work.codesOf(history.pupil());
        List<Result> games =
                codes.stream().flatMap(code -> history.gameOf(code).stream()).toList();
        int lessons = (int)
                work.lessons().stream().filter(history.lessons()::contains).count();
        boolean late = games.stream()
                .anyMatch(game -> game.isSolved() && work.isLate(LocalDate.ofInstant(game.endedAt(), zone)));
        return of(history, games, lessons, codes.size() + work.lessons().size(), late);
    }

    /** Counts the day's solved games and its latest, but not those that were given up for another. */
    public static WorkProgress ofDay(PupilHistory history, LocalDate day, ZoneId zone) {
        List<Result> all = history.results().stream()
                .filter(new Assignment.OfDay(day, zone)::covers)
                .toList();
        List<Result> games = all.stream()
                .filter(game -> game.isSolved() || game.equals(all.get(all.size() - 1)))
                .toList();
        return of(history, games, 0, games.size(), false);
    }

    private static WorkProgress of(PupilHistory history, List<Result> games, int lessons, int total, boolean late) {
        List<Result> solved = games.stream().filter(Result::isSolved).toList();
        int done = solved.size() + lessons;
        Optional<Result> game = games.stream()
                .max(Comparator.comparing((Result each) -> !each.isSolved()).thenComparing(Result::endedAt));
        State state = games.isEmpty() && done == 0
                ? State.NOT_STARTED
                : done == total
                        ? State.DONE
                        : game.filter(each -> isStuck(history, each)).isPresent() ? State.STUCK : State.WORKING;
        int points = 100 * lessons
                + games.stream()
                        .mapToInt(each -> history.fillingOf(each).percentRight())
                        .sum();
        return new WorkProgress(
                history,
                state,
                done,
                total,
                points / Math.max(1, total),
                game,
                solved.stream().map(Result::elapsed).reduce(Duration.ZERO, Duration::plus),
                games.stream().mapToInt(each -> each.help().hints()).sum(),
                late);
    }

    private static boolean isStuck(PupilHistory history, Result game) {
        return !game.isSolved()
                && (history.fillingOf(game).wrong() >= STUCK_WRONG_DIGITS
                        || game.help().hints() >= STUCK_HINTS
                        || history.stalled().contains(game.gameId()));
    }

    /** Says the state in a few words. */
    public String brief() {
        String text = switch (state) {
            case NOT_STARTED -> WORDS.get("state.not-started");
            case NOT_SET -> WORDS.get("progress.not-set");
            case WORKING -> WORDS.get("progress.working", done, total);
            case STUCK -> WORDS.get("progress.stuck", done, total);
            case DONE ->
                WORDS.get(late ? "progress.late" : "progress.done")
                        + (time.isZero() ? "" : ", " + GameClock.formatSeconds(time));
        };
        return history.doubtful() ? WORDS.get("standing.doubtful", text) : text;
    }

    /** Says the same without "stuck", which is true only of a moment in a lesson. */
    public String forHome() {
        return state == State.STUCK ? WORDS.get("progress.working", done, total) : brief();
    }

    /** Says what makes the pupil count as stuck, or nothing if they do not. */
    public String whyStuck() {
        return game.filter(each -> state == State.STUCK)
                .map(each -> {
                    int wrong = history.fillingOf(each).wrong();
                    return wrong >= STUCK_WRONG_DIGITS
                            ? WORDS.get("stuck.wrong", wrong)
                            : each.help().hints() >= STUCK_HINTS
                                    ? WORDS.get("stuck.hints", each.help().hints())
                                    : WORDS.get("stuck.stalled");
                })
                .orElse("");
    }
}
