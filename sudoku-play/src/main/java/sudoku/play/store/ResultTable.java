package sudoku.play.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Help;
import sudoku.engine.game.Move;
import sudoku.engine.game.Position;
import sudoku.engine.game.Snapshot;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.published.Sight;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;

/** A row for each game that was started, completed when it is solved. */
public record ResultTable(Sql sql) {
    /** What the first schema, which had no column for it, can tell of a puzzle that another player had seen. */
    private static final String SEEN_BEFORE_IN_SCHEMA_1 =
            "class_code IS NOT NULL AND EXISTS (SELECT 1 FROM result other"
                    + " WHERE other.class_code = result.class_code AND other.player_id <> result.player_id"
                    + " AND other.started_at < result.finished_at)";

    private static final String SOLVED = "finished_at IS NOT NULL AND NOT study";
    private static final String ASSISTED = "(checks > 0 OR hints > 0 OR other_help)";
    private static final String OF_ONE_KIND = "player_id = ? AND variant_id = ? AND level = ? AND mode = ?";

    /** Returns every player's timed games, in the order in which they were started. */
    public List<Result> all() throws SQLException {
        return withStudyGames().stream()
                .filter(result -> !result.help().study())
                .toList();
    }

    public List<Result> withStudyGames() throws SQLException {
        return sql.list(select() + " ORDER BY started_at", reader());
    }

    /** How an unfinished game stands: the percentage of its open cells that hold the right digit, and how many hold a wrong one. */
    public record Filling(int percentRight, int wrong) {
        public static final Filling NONE = new Filling(0, 0);
    }

    /** Returns the percentage that is right, by the id of each unfinished game. */
    public Map<String, Integer> progress() throws SQLException {
        return fillings().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().percentRight()));
    }

    public Map<String, Filling> fillings() throws SQLException {
        Map<String, Filling> fillings = new HashMap<>();
        sql.list(
                        "SELECT id, puzzle, solution, moves, undo_position FROM game"
                                + " WHERE finished_at IS NULL AND percent_done > 0 AND NOT checkpoint",
                        row -> Map.entry(String.valueOf(row.getString("id")), fillingIn(row)))
                .forEach(entry -> fillings.put(entry.getKey(), entry.getValue()));
        return fillings;
    }

    /** The stored percentage is the player's own, which counts wrong digits too, so as not to give them away. */
    private static Filling fillingIn(ResultSet row) throws SQLException {
        try {
            String line = String.valueOf(row.getString("puzzle"));
            Puzzle whole = PuzzleLine.parse(line);
            Puzzle puzzle =
                    Sight.atStart(whole, PuzzleLine.publicationIn(line, whole)).puzzle();
            List<Move> moves = String.valueOf(row.getString("moves"))
                    .lines()
                    .limit(Math.max(0, row.getInt("undo_position")))
                    .map(Move::new)
                    .toList();
            Position position = Position.start(puzzle);
            for (Move move : moves) {
                position = move.applyTo(puzzle, position);
            }
            int open = puzzle.givens().cellsWith(0).size();
            int wrong = position.wrongEntries(Grid.parse(String.valueOf(row.getString("solution"))))
                    .size();
            int right = open - position.digits().cellsWith(0).size() - wrong;
            return new Filling(100 * right / Math.max(1, open), wrong);
        } catch (BadInputException unreadableGame) {
            return Filling.NONE;
        }
    }

    /** Returns who played last on this system login. The first schema did not record logins. */
    public Optional<String> playerOfThisLogin() throws SQLException {
        return sql.number("PRAGMA user_version") < 2
                ? Optional.empty()
                : sql.first(
                        "SELECT player.name FROM player JOIN login ON player_id = id WHERE login.name = ?",
                        row -> row.getString(1),
                        Player.login());
    }

    static List<String> techniquesIn(String column) {
        return column.isEmpty() ? List.of() : List.of(column.split(" ", -1));
    }

    public List<Result> of(Player player) throws SQLException {
        return sql.list(
                select() + " WHERE player_id = ? AND NOT study ORDER BY started_at",
                reader(),
                new PlayerTable(sql).idOf(player));
    }

    /** Returns the best time among a player's other games of the same kind, assisted if this one was. */
    public Optional<Duration> bestBesides(String gameId, Player player, Snapshot game) throws SQLException {
        Category category = Category.of(game.deal());
        return sql.first(
                "SELECT elapsed_ms FROM result WHERE " + OF_ONE_KIND + " AND " + SOLVED + " AND " + ASSISTED + " = ?"
                        + " AND game_id <> ? ORDER BY elapsed_ms LIMIT 1",
                row -> Duration.ofMillis(row.getLong(1)),
                new PlayerTable(sql).idOf(player),
                category.variantId(),
                category.levelId(),
                category.modeId(),
                game.help().isAssisted(),
                gameId);
    }

    public Set<String> solvedCodes(Player player) throws SQLException {
        return Set.copyOf(sql.list(
                "SELECT class_code FROM result WHERE player_id = ? AND class_code NOT NULL AND finished_at NOT NULL",
                row -> row.getString(1),
                new PlayerTable(sql).idOf(player)));
    }

    public int countOf(Player player) throws SQLException {
        return (int) sql.number("SELECT count(*) FROM result WHERE player_id = ?", player.id());
    }

    public boolean hasStarted(Player player, String classCode) throws SQLException {
        return sql.number(
                        "SELECT count(*) FROM result WHERE player_id = ? AND class_code = ?",
                        new PlayerTable(sql).idOf(player),
                        classCode)
                > 0;
    }

    void record(String gameId, Player player, Snapshot game) throws SQLException {
        // With no solution, a full board may still be wrong.
        if (game.startedAt() == null || !game.deal().hasSolution()) {
            return;
        }
        Deal deal = game.deal();
        sql.update(
                "INSERT INTO result (game_id, player_id, variant_id, variant_name, level, mode, class_code,"
                        + " started_at, finished_at, elapsed_ms, checks, hints, other_help, study, hinted)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game_id) DO UPDATE"
                        + " SET finished_at = excluded.finished_at, elapsed_ms = excluded.elapsed_ms,"
                        + " checks = max(checks, excluded.checks), hints = max(hints, excluded.hints),"
                        + " other_help = max(other_help, excluded.other_help),"
                        + " study = max(study, excluded.study), hinted = excluded.hinted",
                gameId,
                player.id(),
                deal.variant().id(),
                deal.variant().name(),
                deal.level().id(),
                deal.mode().id(),
                deal.classCode(),
                game.startedAt(),
                game.finishedAt(),
                game.elapsed().toMillis(),
                game.help().checks(),
                game.help().hints(),
                game.help().other(),
                game.help().study(),
                String.join(" ", game.help().techniques()));
    }

    private String select() throws SQLException {
        return "SELECT game_id, player.name, " + Category.COLUMN + ", class_code, started_at, finished_at, elapsed_ms,"
                + " checks, hints, other_help, "
                + (sql.number("PRAGMA user_version") < 2
                        ? SEEN_BEFORE_IN_SCHEMA_1 + ", 0, ''"
                        : "seen_before, study, hinted")
                + " FROM result JOIN player ON player.id = player_id";
    }

    private static Sql.Row<Result> reader() {
        Map<String, Category> categories = new HashMap<>();
        return row -> new Result(
                row.getString(1),
                row.getString(2),
                categories.computeIfAbsent(row.getString(3), Category::parse),
                row.getString(4),
                Instant.ofEpochMilli(row.getLong(5)),
                Sql.instant(row, 6),
                Duration.ofMillis(row.getLong(7)),
                new Help(
                        row.getInt(8),
                        row.getInt(9),
                        row.getBoolean(10),
                        row.getBoolean(12),
                        row.getInt(9) == 0 ? List.of() : techniquesIn(row.getString(13))),
                row.getBoolean(11));
    }
}
