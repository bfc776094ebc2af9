package sudoku.app.faults;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudoku.engine.game.Help;
import sudoku.engine.game.Snapshot;
import sudoku.play.store.GameSummary;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;
import sudoku.play.store.Sql;

/** What is stored, as lines of text. A line is the beginning of the line for each later state of the same thing. */
final class Facts {
    private Facts() {}

    static String of(Player player) {
        return "player " + player.name() + ";";
    }

    static List<String> of(Player player, Map<String, String> preferences) {
        return preferences.entrySet().stream()
                .flatMap(each -> Stream.of(each.getValue().split(" ", -1))
                        .map(word -> player.name() + " has " + each.getKey() + "=" + word + ";"))
                .toList();
    }

    static List<String> of(Snapshot game) {
        String puzzle = game.deal().puzzle().givens().toString();
        List<String> facts = new ArrayList<>(of(puzzle, game.help()));
        facts.add(puzzle + " moves;"
                + game.moves().stream().map(move -> move.text() + ";").collect(Collectors.joining()));
        return facts;
    }

    private static List<String> of(String game, Help help) {
        return List.of(
                game + " checks;" + "1;".repeat(help.checks()),
                game + " hints;" + "1;".repeat(help.hints()),
                game + " assisted;" + "1;".repeat(help.isAssisted() ? 1 : 0));
    }

    static List<String> in(Sql sql) throws SQLException {
        List<String> facts = new ArrayList<>();
        PlayerTable players = new PlayerTable(sql);
        GameTable games = new GameTable(sql);
        for (Player player : players.all()) {
            facts.add(of(player));
            facts.addAll(of(player, players.preferencesOf(player)));
            for (GameSummary game : games.summaries(player)) {
                games.find(game.id()).ifPresent(saved -> facts.addAll(of(saved.snapshot())));
                facts.add(game.id() + " name;" + (game.name() == null ? "" : game.name() + ";"));
                facts.add(
                        game.id() + " time;" + "1;".repeat((int) game.elapsed().toMillis() / 100));
            }
        }
        for (Result result : new ResultTable(sql).withStudyGames()) {
            facts.addAll(of("result " + result.gameId(), result.help()));
        }
        return facts;
    }

    static boolean hold(List<String> facts, String fact) {
        return facts.stream().anyMatch(stored -> stored.startsWith(fact));
    }
}
