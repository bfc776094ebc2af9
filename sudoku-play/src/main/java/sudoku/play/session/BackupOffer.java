package sudoku.play.session;

import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;

/** The backup that is offered after the database had to start afresh. */
public record BackupOffer(GameSession session) {
    /** Returns when it was made, if one is on offer. */
    public CompletableFuture<Optional<Instant>> find() {
        return session.storage().submit(database -> database.backups().onOffer());
    }

    /** Restores it, and returns who plays on. That is someone else if the current player only stood in for them. */
    public CompletableFuture<Player> restore() {
        session.game().pause();
        Player current = session.player();
        Storage storage = session.storage();
        return storage.restore()
                .thenCompose(restored -> storage.read(sql -> {
                    PlayerTable players = new PlayerTable(sql);
                    boolean standsIn =
                            (Player.isDefault(current.name()) || current.name().equals(Player.login()))
                                    && new GameTable(sql).latest(current, 1).isEmpty();
                    return (standsIn ? players.ofThisLogin() : players.find(current)).orElse(current);
                }));
    }

    public CompletableFuture<Boolean> decline() {
        return session.storage().submit(database -> database.backups().withdrawOffer());
    }
}
