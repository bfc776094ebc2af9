package sudoku.play.lesson;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudoku.engine.classcode.ClassCode;
import sudoku.play.stats.Totals;
import sudoku.play.store.Result;

/**
 * The stars that a player's solved puzzles have earned.
 *
 * @param byDay the most stars that a daily puzzle has earned, under the day that it belongs to, whenever it was solved
 */
public record PuzzleStars(int puzzles, int stars, Map<LocalDate, Integer> byDay) {
    public static PuzzleStars of(List<Totals> totals) {
        List<Result> solved =
                totals.stream().flatMap(row -> row.history().stream()).toList();
        Map<LocalDate, Integer> byDay = new HashMap<>();
        for (Result result : solved) {
            Optional.ofNullable(result.classCode())
                    .flatMap(ClassCode::dayOf)
                    .ifPresent(day -> byDay.merge(day, Stars.forGame(result.help()), Math::max));
        }
        return new PuzzleStars(
                solved.size(),
                solved.stream().map(Result::help).mapToInt(Stars::forGame).sum(),
                byDay);
    }
}
