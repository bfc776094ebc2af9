package sudoku.app.play;

import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.app.store.Database;
import sudoku.app.store.GameTable;
import sudoku.app.store.Player;
import sudoku.app.store.SavedGame;
import sudoku.engine.game.Game;
import sudoku.engine.game.Snapshot;
import sudoku.engine.text.Bundle;

/** The row that one open game is saved in. The front end's thread asks for saves; the storage thread makes them. */
final class SaveSlot {
    private static final Bundle TEXT = Bundle.beside(SaveSlot.class);

    private final Storage storage;
    private final Player player;
    private volatile SavedGame stored;
    private volatile Wanted wanted;
    private volatile long changesSaved;

    /** What the row should hold, after so many changes. */
    private record Wanted(@Nullable String name, Snapshot snapshot, int percentDone, Instant played, long changes) {
        static Wanted of(@Nullable String name, Game game, long changes) {
            return new Wanted(name, game.snapshot(), game.percentDone(), Instant.now(), changes);
        }
    }

    SaveSlot(Storage storage, Player player, SavedGame stored, Game game) {
        this.storage = storage;
        this.player = player;
        this.stored = stored;
        this.wanted = Wanted.of(stored.name(), game, 0);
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

    @Nullable
    String name() {
        return wanted.name();
    }

    Snapshot snapshot() {
        return wanted.snapshot();
    }

    boolean isStored() {
        return stored.revision() > 0;
    }

    /** Tells whether a change has yet to reach the disk. */
    boolean isBehind() {
        return changesSaved < wanted.changes();
    }

    void saveChange(@Nullable String name, Game game) {
        wanted = Wanted.of(name, game, wanted.changes() + 1);
        storage.keepTrying(this, this::write);
    }

    /** Saves without counting as behind meanwhile, so that "Saved" does not flicker as the clock runs. */
    void saveTime(Game game) {
        wanted = Wanted.of(name(), game, wanted.changes());
        storage.keepTrying(this, this::write);
    }

    /** For a database that has started afresh. Callable from any thread. */
    void saveAgain() {
        if (isStored()) {
            storage.keepTrying(this, this::write);
        }
    }

    private void write(Database database) {
        Wanted latest = wanted;
        SavedGame before = stored;
        SavedGame row =
                new SavedGame(before.id(), before.revision(), latest.name(), before.checkpoint(), latest.snapshot());
        stored = database.write(sql -> {
            GameTable games = new GameTable(sql);
            SavedGame saved = games.save(player, row, latest.percentDone(), latest.played());
            if (!Objects.equals(row.name(), before.name())) {
                games.rename(saved.id(), row.name());
            }
            return saved;
        });
        changesSaved = latest.changes();
        if (!stored.id().equals(before.id())) {
            storage.notice(TEXT.message("notice.split"));
        }
    }
}
