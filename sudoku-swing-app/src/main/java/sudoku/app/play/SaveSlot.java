package sudoku.app.play;

import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.app.store.GameTable;
import sudoku.app.store.Player;
import sudoku.app.store.SavedGame;
import sudoku.engine.game.Snapshot;
import sudoku.engine.text.Bundle;

/** The row that one open game is saved in. The front end's thread asks for saves; the storage thread makes them. */
final class SaveSlot {
    private static final Bundle TEXT = Bundle.beside(SaveSlot.class);

    private final Storage storage;
    private final Player player;
    private volatile SavedGame stored;
    private volatile long changesSaved;
    private long changes;

    SaveSlot(Storage storage, Player player, SavedGame stored) {
        this.storage = storage;
        this.player = player;
        this.stored = stored;
    }

    String id() {
        return stored.id();
    }

    boolean isStored() {
        return stored.revision() > 0;
    }

    /** Tells whether a change has yet to reach the disk. */
    boolean isBehind() {
        return changesSaved < changes;
    }

    void saveChange(@Nullable String name, Snapshot snapshot, int percentDone) {
        changes++;
        saveTime(name, snapshot, percentDone);
    }

    /** Saves without counting as behind meanwhile, so that "Saved" does not flicker as the clock runs. */
    void saveTime(@Nullable String name, Snapshot snapshot, int percentDone) {
        long upTo = changes;
        Instant now = Instant.now();
        storage.keepTrying(this, database -> {
            SavedGame before = stored;
            SavedGame wanted = new SavedGame(before.id(), before.revision(), name, before.checkpoint(), snapshot);
            stored = database.write(sql -> {
                GameTable games = new GameTable(sql);
                SavedGame saved = games.save(player, wanted, percentDone, now);
                if (!Objects.equals(name, before.name())) {
                    games.rename(saved.id(), name);
                }
                return saved;
            });
            changesSaved = upTo;
            if (!stored.id().equals(before.id())) {
                storage.notice(TEXT.message("notice.split"));
            }
        });
    }
}
