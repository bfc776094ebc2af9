package sudoku.app.released;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.game.Help;
import sudoku.engine.game.Position;
import sudoku.engine.game.Snapshot;
import sudoku.engine.line.PuzzleLine;
import sudoku.play.config.Platform;
import sudoku.play.store.GameSummary;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;
import sudoku.play.store.SavedGame;
import sudoku.play.store.Sql;

/** All that the program makes of a database, as lines of text. Each game is replayed to every place in its history. */
final class Contents {
    private Contents() {}

    static List<String> of(Sql sql) throws SQLException {
        List<String> lines = new ArrayList<>();
        PlayerTable players = new PlayerTable(sql);
        for (Player player : players.all()) {
            lines.add(fields("player", player.name(), new TreeMap<>(players.preferencesOf(player))));
            for (GameSummary summary : new GameTable(sql).summaries(player)) {
                SavedGame saved = new GameTable(sql).load(summary.id());
                lines.add(game(saved));
                for (int place = 1; place <= saved.snapshot().moves().size(); place++) {
                    lines.add(position(saved.snapshot(), place));
                }
            }
        }
        new ResultTable(sql).all().forEach(result -> lines.add(result(result)));
        return lines;
    }

    /** Returns what the first release could not store: corner notes, colours, study games and the hints' techniques. */
    static List<String> addedByTheSecondRelease(Sql sql) throws SQLException {
        List<String> lines = new ArrayList<>();
        for (Player player : new PlayerTable(sql).all()) {
            for (GameSummary summary : new GameTable(sql).summaries(player)) {
                Snapshot game = new GameTable(sql).load(summary.id()).snapshot();
                lines.add(fields("help", game.help().study(), game.help().techniques()));
                for (int place = 1; place <= game.moves().size(); place++) {
                    lines.add(markup(positionAt(game, place)));
                }
            }
        }
        for (Result result : new ResultTable(sql).withStudyGames()) {
            lines.add(fields(
                    result(result),
                    result.seenBefore(),
                    result.help().study(),
                    result.help().techniques()));
        }
        return lines;
    }

    private static String markup(Position position) {
        int cells = position.digits().cellCount();
        List<String> colours = position.markup().colours().entrySet().stream()
                .map(colour -> colour.getKey().cell() + ":" + colour.getKey().digit() + ":" + colour.getValue())
                .sorted()
                .toList();
        return fields("markup", numbered(cells, position.markup()::cornersAt, 0), colours);
    }

    private static String game(SavedGame saved) {
        Snapshot game = saved.snapshot();
        Deal deal = game.deal();
        return fields(
                "game",
                saved.name(),
                saved.checkpoint(),
                deal.variant().id(),
                deal.variant().name(),
                deal.variant().rule(),
                deal.level().id(),
                deal.mode().id(),
                deal.classCode(),
                PuzzleLine.write(deal.puzzle()),
                deal.solution(),
                game.undoPosition(),
                game.elapsed(),
                help(game.help()),
                game.startedAt(),
                game.finishedAt());
    }

    private static Position positionAt(Snapshot game, int place) {
        Snapshot then = new Snapshot(game.deal(), game.moves(), place, game.elapsed(), game.help(), null, null);
        return new Game(then, Platform.current().clocks()).position();
    }

    private static String position(Snapshot game, int place) {
        Position position = positionAt(game, place);
        int cells = position.digits().cellCount();
        return fields(
                "position",
                position.digits(),
                numbered(cells, position::notesAt, 0),
                numbered(cells, position::struckAt, 0),
                numbered(game.deal().puzzle().size(), position::anchorOf, Position.IN_TRAY));
    }

    private static String result(Result result) {
        return fields(
                "result",
                result.playerName(),
                result.category().variantId(),
                result.category().levelId(),
                result.category().modeId(),
                result.classCode(),
                result.startedAt(),
                result.finishedAt(),
                result.elapsed(),
                help(result.help()));
    }

    private static String help(Help help) {
        return help.checks() + " " + help.hints() + " " + help.other();
    }

    private static List<String> numbered(int count, IntUnaryOperator value, int blank) {
        return IntStream.range(0, count)
                .filter(index -> value.applyAsInt(index) != blank)
                .mapToObj(index -> index + ":" + value.applyAsInt(index))
                .toList();
    }

    private static String fields(Object... values) {
        return Stream.of(values).map(String::valueOf).collect(Collectors.joining("\t"));
    }
}
