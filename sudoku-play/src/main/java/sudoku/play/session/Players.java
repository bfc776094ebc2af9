package sudoku.play.session;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import sudoku.engine.text.Bundle;
import sudoku.play.store.Player;
import sudoku.play.store.PlayerTable;

/** The people who share a database. */
public record Players(GameSession session) {
    public CompletableFuture<List<Player>> all() {
        return session.storage().read(sql -> new PlayerTable(sql).all());
    }

    public boolean isCurrent(Player player) {
        return player.id().equals(session.player().id())
                || Player.keyOf(player.name())
                        .equals(Player.keyOf(session.player().name()));
    }

    public CompletableFuture<Player> add(String name) {
        return CompletableFuture.completedFuture(name)
                .thenApply(Player::named)
                .thenCompose(player -> session.storage().write(sql -> new PlayerTable(sql).add(player)));
    }

    public CompletableFuture<Player> rename(Player player, String name) {
        return session.storage()
                .write(sql -> new PlayerTable(sql).rename(player.renamed(name)))
                .thenApplyAsync(
                        renamed -> {
                            if (isCurrent(player)) {
                                session.playerWasRenamed(renamed);
                            }
                            return renamed;
                        },
                        session.frontEnd());
    }

    /** Deletes a player from the database and its copies, and returns who would play in their place. */
    public CompletableFuture<Player> delete(Player player) {
        session.forget(slot -> slot.player().id().equals(player.id()));
        return session.storage().change(database -> {
            List<Path> unclean = database.erase(player);
            if (!unclean.isEmpty()) {
                session.storage().notice(Bundle.beside(Players.class).message("notice.not-erased", unclean));
            }
            return database.write(sql -> {
                PlayerTable players = new PlayerTable(sql);
                return players.ensure(players.ofThisLogin().orElseGet(Player::first));
            });
        });
    }
}
