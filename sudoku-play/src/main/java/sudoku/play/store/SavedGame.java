package sudoku.play.store;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import sudoku.engine.game.Snapshot;

/**
 * A game with its place in the database.
 *
 * @param revision changes with each write, and is 0 before the first; a writer must know it, so none overwrites another
 * @param name null until the player names it
 * @param checkpoint whether it is a kept copy, which play never changes
 */
public record SavedGame(String id, long revision, @Nullable String name, boolean checkpoint, Snapshot snapshot) {
    public static SavedGame fresh(@Nullable String name, boolean checkpoint, Snapshot snapshot) {
        return new SavedGame(UUID.randomUUID().toString(), 0, name, checkpoint, snapshot);
    }
}
