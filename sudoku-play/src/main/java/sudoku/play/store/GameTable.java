package sudoku.play.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Help;
import sudoku.engine.game.Mode;
import sudoku.engine.game.Move;
import sudoku.engine.game.Snapshot;
import sudoku.engine.game.VariantLabel;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/** Saved games. */
public record GameTable(Sql sql) {
    /** Orders games by when they were saved, even if the wall clock has been set back since. */
    private static final String NEXT_IN_ORDER = "(SELECT coalesce(max(recency), 0) + 1 FROM game)";

    /**
     * Writes a game and its result, and returns it as it now is stored. If someone else has written or deleted it since {@code
     * game.revision()}, it is stored under a new id instead.
     */
    public SavedGame save(Player player, SavedGame game, int percentDone, Instant now) throws SQLException {
        Player owner = new PlayerTable(sql).ensure(player);
        long stored = sql.number("SELECT revision FROM game WHERE id = ?", game.id());
        boolean ours = stored == game.revision() && stored != 0;
        String id = stored == game.revision() ? game.id() : UUID.randomUUID().toString();
        if (!ours) {
            insert(id, owner, game);
        }
        Snapshot snapshot = game.snapshot();
        long revision = newRevision();
        sql.update(
                "UPDATE game SET revision = ?, recency = " + NEXT_IN_ORDER + ", last_played = ?, percent_done = ?,"
                        + " elapsed_ms = ?, checks = max(checks, ?), hints = max(hints, ?), other_help = max(other_help, ?),"
                        + " study = max(study, ?), hinted = ?, started_at = ?, finished_at = ?,"
                        + " undo_position = ?, moves = ? WHERE id = ?",
                revision,
                now,
                percentDone,
                snapshot.elapsed().toMillis(),
                snapshot.help().checks(),
                snapshot.help().hints(),
                snapshot.help().other(),
                snapshot.help().study(),
                String.join(" ", snapshot.help().techniques()),
                snapshot.startedAt(),
                snapshot.finishedAt(),
                snapshot.undoPosition(),
                snapshot.moves().stream().map(Move::text).collect(Collectors.joining("\n")),
                id);
        if (!game.checkpoint()) {
            new ResultTable(sql).record(id, owner, snapshot);
        }
        return new SavedGame(id, revision, game.name(), game.checkpoint(), snapshot);
    }

    /** Returns a player's games, the one played last first. */
    public List<GameSummary> summaries(Player player) throws SQLException {
        return latest(player, Integer.MAX_VALUE);
    }

    /** Returns only the first so many of those. */
    public List<GameSummary> latest(Player player, int most) throws SQLException {
        Map<String, Category> categories = new HashMap<>();
        return sql.list(
                "SELECT id, name, checkpoint, " + Category.COLUMN + ", percent_done, finished_at IS NOT NULL,"
                        + " elapsed_ms, last_played, class_code, coalesce(started_at, last_played), study FROM game WHERE player_id = ? ORDER BY recency DESC LIMIT ?",
                row -> new GameSummary(
                        row.getString(1),
                        row.getString(2),
                        row.getBoolean(3),
                        categories.computeIfAbsent(row.getString(4), Category::parse),
                        row.getInt(5),
                        row.getBoolean(6),
                        Duration.ofMillis(row.getLong(7)),
                        Instant.ofEpochMilli(row.getLong(10)),
                        Instant.ofEpochMilli(row.getLong(8)),
                        row.getString(9),
                        row.getBoolean(11)),
                new PlayerTable(sql).idOf(player),
                most);
    }

    /** Returns a game that has been checked whole, or throws a {@link BadInputException} that says what is wrong. */
    public SavedGame load(String id) throws SQLException {
        return sql.first("SELECT * FROM game WHERE id = ?", GameTable::read, id)
                .orElseThrow(() -> new BadInputException(StoreException.TEXT.message("game.gone")));
    }

    /** Returns the unfinished game that was played last, passing over and reporting any that cannot be read. */
    public Optional<SavedGame> lastUnfinished(Player player, Consumer<Message> unreadable) throws SQLException {
        for (int skipped = 0; ; skipped++) {
            Optional<String> id = sql.first(
                    "SELECT id FROM game WHERE player_id = ? AND finished_at IS NULL AND NOT checkpoint"
                            + " ORDER BY recency DESC LIMIT 1 OFFSET ?",
                    row -> row.getString(1),
                    new PlayerTable(sql).idOf(player),
                    skipped);
            try {
                return id.isEmpty() ? Optional.empty() : Optional.of(load(id.get()));
            } catch (BadInputException e) {
                if (skipped == 0) {
                    unreadable.accept(e.reason());
                }
            }
        }
    }

    /** Returns the player's unfinished game of a class code, if there is one that can be read. */
    public Optional<SavedGame> unfinishedWithCode(Player player, String classCode) throws SQLException {
        try {
            return sql.first(
                    "SELECT * FROM game WHERE player_id = ? AND class_code = ? AND finished_at IS NULL"
                            + " AND NOT checkpoint ORDER BY recency DESC LIMIT 1",
                    GameTable::read,
                    new PlayerTable(sql).idOf(player),
                    classCode);
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    /** Returns a game as it is stored, if it is and can be read. */
    public Optional<SavedGame> find(String id) throws SQLException {
        try {
            return Optional.of(load(id));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** Leaves the revision alone: a name is no reason to split a game that is being played elsewhere. */
    public boolean rename(String id, @Nullable String name) throws SQLException {
        return sql.update("UPDATE game SET name = ? WHERE id = ?", name, id) > 0;
    }

    /** Deletes a game. Its result stays in the statistics. */
    public boolean delete(String id) throws SQLException {
        return sql.update("DELETE FROM game WHERE id = ?", id) > 0;
    }

    /** Returns a random positive number. A count could be reached a second time in a database that has started afresh. */
    static long newRevision() {
        return ThreadLocalRandom.current().nextLong(1, Long.MAX_VALUE);
    }

    private void insert(String id, Player owner, SavedGame game) throws SQLException {
        Deal deal = game.snapshot().deal();
        sql.update(
                "INSERT INTO game (id, player_id, name, checkpoint, variant_id, variant_name, variant_rule, level,"
                        + " mode, class_code, puzzle, solution) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                id,
                owner.id(),
                game.name(),
                game.checkpoint(),
                deal.variant().id(),
                deal.variant().name(),
                deal.variant().rule(),
                deal.level().id(),
                deal.mode().id(),
                deal.classCode(),
                PuzzleLine.write(deal.puzzle(), deal.publication()),
                deal.solution().toString());
    }

    private static SavedGame read(ResultSet row) throws SQLException {
        try {
            Snapshot snapshot = new Snapshot(
                    readDeal(row),
                    row.getString("moves").lines().map(Move::new).toList(),
                    row.getInt("undo_position"),
                    Duration.ofMillis(Math.max(0, row.getLong("elapsed_ms"))),
                    new Help(
                            row.getInt("checks"),
                            row.getInt("hints"),
                            row.getBoolean("other_help"),
                            row.getBoolean("study"),
                            ResultTable.techniquesIn(row.getString("hinted"))),
                    Sql.instant(row, row.findColumn("started_at")),
                    Sql.instant(row, row.findColumn("finished_at")));
            return new SavedGame(
                    row.getString("id"),
                    row.getLong("revision"),
                    row.getString("name"),
                    row.getBoolean("checkpoint"),
                    snapshot.validated());
        } catch (BadInputException e) {
            throw new BadInputException(StoreException.TEXT.message("game.unreadable", e.reason()), e);
        }
    }

    private static Deal readDeal(ResultSet row) throws SQLException {
        String level = row.getString("level");
        String mode = row.getString("mode");
        String solution = row.getString("solution");
        if (!solution.chars().allMatch(mark -> Digits.read(mark) >= 0)) {
            throw unknown(solution);
        }
        String line = row.getString("puzzle");
        Puzzle puzzle = PuzzleLine.parse(line);
        return new Deal(
                new VariantLabel(
                        row.getString("variant_id"), row.getString("variant_name"), row.getString("variant_rule")),
                puzzle,
                Grid.parse(solution),
                Level.withId(level).orElseThrow(() -> unknown(level)),
                Mode.withId(mode).orElseThrow(() -> unknown(mode)),
                row.getString("class_code"),
                PuzzleLine.publicationIn(line, puzzle));
    }

    private static BadInputException unknown(String value) {
        return new BadInputException(StoreException.TEXT.message("game.value", PlainText.excerpt(value, 20)));
    }
}
