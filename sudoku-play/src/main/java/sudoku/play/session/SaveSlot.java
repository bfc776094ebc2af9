package sudoku.play.session;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.engine.game.Game;
import sudoku.engine.game.Snapshot;
import sudoku.engine.text.Bundle;
import sudoku.play.store.Database;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;
import sudoku.play.store.SavedGame;
import sudoku.play.store.SightingTable;
import sudoku.play.store.Sql;

/** The row that one game is saved in. The front end's thread asks for saves; the storage thread makes them. */
final class SaveSlot {
    static final Duration BETWEEN_TIME_SAVES = Duration.ofSeconds(3);

    private static final Bundle TEXT = Bundle.beside(SaveSlot.class);

    private final Storage storage;
    private volatile Player player;
    private volatile SavedGame stored;
    private volatile Wanted wanted;
    private volatile long changesSaved;
    private volatile @Nullable Instant firstSeen;
    private volatile boolean seenElsewhere;
    private volatile boolean rowMayBeLost;

    /** What the row should hold, after so many changes. */
    private record Wanted(@Nullable String name, Snapshot snapshot, int percentDone, Instant played, long changes) {}

    SaveSlot(Storage storage, Player player, SavedGame stored, Game game) {
        this.storage = storage;
        this.player = player;
        this.stored = stored;
        this.wanted = new Wanted(stored.name(), game.snapshot(), game.percentDone(), Instant.now(), 0);
    }

    /** Returns the slot of a game whose row is out of date, because its last save is still waiting. */
    static Optional<SaveSlot> waitingFor(SavedGame saved, Storage storage) {
        return storage.waiting(SaveSlot.class).stream()
                .filter(slot -> slot.id().equals(saved.id()))
                .findFirst();
    }

    String id() {
        return stored.id();
    }

    Player player() {
        return player;
    }

    @Nullable
    String name() {
        return wanted.name();
    }

    Snapshot snapshot() {
        return wanted.snapshot();
    }

    SavedGame latest() {
        return new SavedGame(id(), stored.revision(), name(), stored.checkpoint(), snapshot());
    }

    boolean isStored() {
        return stored.revision() > 0;
    }

    /** Tells whether a change has yet to reach the disk. */
    boolean isBehind() {
        return changesSaved < wanted.changes() || rowMayBeLost;
    }

    /** Tells whether the database knows of help that the game in memory may not. */
    boolean wasSeenElsewhere() {
        return seenElsewhere;
    }

    void saveChange(@Nullable String name, Game game) {
        save(name, game, wanted.changes() + 1);
    }

    /** Saves without counting as behind meanwhile, so that "Saved" does not flicker as the clock runs. */
    void saveTime(Game game) {
        save(name(), game, wanted.changes());
    }

    /** For a database that has lost writes. Callable from any thread. */
    void saveAgain() {
        if (isStored()) {
            rowMayBeLost = true;
            keepTrying();
        }
    }

    private void save(@Nullable String name, Game game, long changes) {
        Snapshot snapshot = game.snapshot();
        if (!stored.checkpoint() && game.isVisible()) {
            firstSeen = Objects.requireNonNullElseGet(firstSeen, Instant::now);
            // Time is saved ahead while the clock runs, or killing the program would give seconds of free study.
            snapshot = snapshot.withElapsed(snapshot.elapsed()
                    .plus(game.isRunning() && !game.help().study() ? BETWEEN_TIME_SAVES : Duration.ZERO));
        }
        wanted = new Wanted(name, snapshot, game.percentDone(), Instant.now(), changes);
        keepTrying();
    }

    private void keepTrying() {
        storage.keepTrying(this, new Storage.Write(this::write, copy -> writeSpare(copy, wanted)));
    }

    private void write(Database database) {
        Wanted latest = wanted;
        String idBefore = stored.id();
        stored = database.write(sql -> write(sql, latest));
        if (isBehind()) {
            database.writeSpare(spare -> writeSpare(spare, latest));
        }
        changesSaved = latest.changes();
        rowMayBeLost = false;
        if (!stored.id().equals(idBefore)) {
            storage.notice(TEXT.message("notice.split"));
        }
    }

    private boolean writeSpare(Sql spare, Wanted latest) throws SQLException {
        GameTable games = new GameTable(spare);
        games.delete(id());
        new PlayerTable(spare).choose(player);
        Snapshot snapshot = seenElsewhere ? latest.snapshot().seenElsewhere() : latest.snapshot();
        SavedGame row = games.save(
                player,
                new SavedGame(id(), 0, latest.name(), stored.checkpoint(), snapshot),
                latest.percentDone(),
                latest.played());
        Instant seen = firstSeen;
        return seen != null && new SightingTable(spare).record(player, row, seen);
    }

    private SavedGame write(Sql sql, Wanted latest) throws SQLException {
        player = new PlayerTable(sql).ensure(player);
        GameTable games = new GameTable(sql);

        // After a loss the row may be an earlier state of this game, or a later one that another copy has saved again.
        Optional<SavedGame> found = rowMayBeLost ? games.find(id()) : Optional.empty();
        long revision = rowMayBeLost && found.isEmpty() ? 0 : stored.revision();
        if (found.isPresent() && continues(latest.snapshot(), found.get().snapshot())) {
            revision = found.get().revision();
        } else if (found.isPresent()
                && changesSaved == latest.changes()
                && continues(found.get().snapshot(), latest.snapshot())) {
            return stored;
        }
        SavedGame row = new SavedGame(id(), revision, latest.name(), stored.checkpoint(), latest.snapshot());
        SavedGame saved = games.save(player, row, latest.percentDone(), latest.played());
        if (rowMayBeLost || !Objects.equals(row.name(), stored.name())) {
            games.rename(saved.id(), row.name());
        }
        Instant seen = firstSeen;
        seenElsewhere = seen != null && new SightingTable(sql).record(player, saved, seen);
        return saved;
    }

    private static boolean continues(Snapshot later, Snapshot earlier) {
        int shared = earlier.moves().size();
        return later.moves().size() >= shared
                && later.moves().subList(0, shared).equals(earlier.moves())
                && later.elapsed().plus(BETWEEN_TIME_SAVES).compareTo(earlier.elapsed()) >= 0;
    }
}
