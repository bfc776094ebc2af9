package sudoku.play.school;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import sudoku.engine.logic.core.Technique;
import sudoku.play.lesson.LearningPath.Lesson;
import sudoku.play.stats.Totals;
import sudoku.play.store.Category;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;

/**
 * All that a teacher can see of one pupil.
 *
 * @param results in the order in which they were started
 * @param fillings by the id of each unfinished game
 * @param stalled the ids of games whose clock has run for minutes without another right digit
 * @param doubtful whether their work cannot be read just now, and shows as it last was
 */
public record PupilHistory(
        Pupil pupil,
        List<Result> results,
        Map<String, ResultTable.Filling> fillings,
        List<Lesson> lessons,
        Set<String> stalled,
        boolean doubtful) {

    /** The games of one week that were of one kind and level. The median is of those solved against the clock. */
    public record Week(
            LocalDate monday, Category category, int started, int solved, Optional<Duration> median, int hints) {}

    /** Returns the latest first. */
    public List<Week> weeks(ZoneId zone) {
        Map<LocalDate, List<Result>> byWeek = new TreeMap<>(Comparator.reverseOrder());
        results.forEach(result -> byWeek.computeIfAbsent(
                        LocalDate.ofInstant(result.endedAt(), zone).with(DayOfWeek.MONDAY), monday -> new ArrayList<>())
                .add(result));
        List<Week> weeks = new ArrayList<>();
        byWeek.forEach((monday, games) -> {
            for (Totals totals : Totals.of(games)) {
                List<Result> alike = games.stream()
                        .filter(game -> kindOf(game.category()).equals(kindOf(totals.category())))
                        .toList();
                Optional<Duration> median =
                        Totals.of(alike.stream()
                                        .filter(game -> !game.help().study())
                                        .toList())
                                .stream()
                                .findFirst()
                                .flatMap(Totals::median);
                weeks.add(new Week(
                        monday,
                        totals.category(),
                        totals.started(),
                        totals.solved(),
                        median,
                        alike.stream().mapToInt(game -> game.help().hints()).sum()));
            }
        });
        return weeks;
    }

    /** Returns how many hints were taken for each technique, the most first. */
    public List<Map.Entry<Technique, Long>> hints() {
        return results.stream()
                .flatMap(result -> result.help().techniques().stream())
                .flatMap(id -> Technique.withId(id).stream())
                .collect(Collectors.groupingBy(technique -> technique, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<Technique, Long>comparingByValue().reversed())
                .toList();
    }

    /** Returns their first solution of a code, or else their latest try. */
    public Optional<Result> gameOf(String code) {
        List<Result> tries = results.stream()
                .filter(result -> code.equals(result.classCode()))
                .toList();
        return tries.stream()
                .filter(Result::isSolved)
                .min(Comparator.comparing(Result::endedAt))
                .or(() -> tries.stream().max(Comparator.comparing(Result::startedAt)));
    }

    ResultTable.Filling fillingOf(Result game) {
        return game.isSolved()
                ? new ResultTable.Filling(100, 0)
                : fillings.getOrDefault(game.gameId(), ResultTable.Filling.NONE);
    }

    private static List<String> kindOf(Category category) {
        return List.of(category.variantId(), category.levelId(), category.modeId());
    }
}
