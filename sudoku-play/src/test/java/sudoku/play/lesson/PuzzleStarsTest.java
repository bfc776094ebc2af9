package sudoku.play.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Help;
import sudoku.engine.puzzle.Level;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Deals;
import sudoku.play.stats.Totals;
import sudoku.play.store.Category;
import sudoku.play.store.Result;

class PuzzleStarsTest {
    private static final LocalDate DAY = LocalDate.of(2026, 2, 28);

    @Test
    void aDayKeepsItsBestPuzzleWheneverThatWasSolvedAndAnUnsolvedOneEarnsNothing() {
        List<Result> results = List.of(
                daily(DAY, Level.BEGINNER, 5, true),
                daily(DAY, Level.EASY, 1, true),
                daily(DAY.plusDays(1), Level.EASY, 0, false));

        assertThat(PuzzleStars.of(Totals.of(results))).isEqualTo(new PuzzleStars(2, 3, Map.of(DAY, 2)));
    }

    private static Result daily(LocalDate day, Level level, int hints, boolean solved) {
        Deal deal = Deals.of(ClassCode.daily(VariantCatalog.builtIn().require("classic-4"), level, day));
        Instant later = Instant.parse("2026-06-01T10:00:00Z");
        return new Result(
                day + level.id(),
                "Ana",
                Category.of(deal),
                deal.classCode(),
                later,
                solved ? later : null,
                Duration.ZERO,
                new Help(0, hints, false, false, List.of()),
                false);
    }
}
