package sudoku.console.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.game.GameClock;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Words;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Deals;
import sudoku.play.stats.Ranking;
import sudoku.play.stats.SourcedResult;
import sudoku.play.stats.Totals;

/** Results as aligned tables, for people. */
final class StatsTables {
    private static final Words WORDS = Context.WORDS;

    private StatsTables() {}

    static String totals(List<SourcedResult> results) {
        boolean several = results.stream().map(SourcedResult::source).distinct().count() > 1;
        if (results.isEmpty()) {
            return WORDS.get("stats.none") + "\n";
        }
        VariantCatalog catalog = VariantCatalog.builtIn();
        List<String> tables = new ArrayList<>();
        results.stream()
                .collect(Collectors.groupingBy(
                        entry -> several ? entry.person() : entry.result().playerName(),
                        TreeMap::new,
                        Collectors.mapping(SourcedResult::result, Collectors.toList())))
                .forEach((player, theirs) -> tables.add(PlainText.oneLine(player) + "\n"
                        + table(
                                List.of("game", "started", "solved", "best", "best-assisted", "median"),
                                Totals.of(theirs).stream()
                                        .map(totals -> row(catalog, totals))
                                        .toList())));
        return String.join("\n", tables);
    }

    static String ranking(List<Ranking.Place> places) {
        return table(
                List.of("rank", "player", "time", "help", "source", "remark"),
                places.stream()
                        .map(place -> List.of(
                                String.valueOf(place.rank()),
                                place.entry().result().playerName(),
                                GameClock.format(place.entry().result().elapsed()),
                                WORDS.get(place.entry().result().help().isAssisted() ? "stats.yes" : "stats.no"),
                                place.entry().className().isEmpty()
                                        ? place.entry().source()
                                        : place.entry().className(),
                                place.entry().result().seenBefore() ? WORDS.get("stats.seen-before") : ""))
                        .toList());
    }

    private static List<String> row(VariantCatalog catalog, Totals totals) {
        return List.of(
                Deals.variantOf(catalog, totals.category()) + ", " + Deals.levelOf(totals.category()),
                String.valueOf(totals.started()),
                String.valueOf(totals.solved()),
                time(totals.best()),
                time(totals.bestAssisted()),
                time(totals.median()));
    }

    private static String time(Optional<Duration> time) {
        return time.map(GameClock::format).orElse("-");
    }

    private static String table(List<String> headingKeys, List<List<String>> body) {
        return Presentation.columns(Stream.concat(
                        Stream.of(headingKeys.stream()
                                .map(key -> WORDS.get("stats.column." + key))
                                .toList()),
                        body.stream()
                                .map(row -> row.stream().map(PlainText::oneLine).toList()))
                .toList());
    }
}
