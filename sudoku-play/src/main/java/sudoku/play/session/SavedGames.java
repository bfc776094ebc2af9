package sudoku.play.session;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sudoku.engine.game.Deal;
import sudoku.play.stats.Totals;
import sudoku.play.store.GameSummary;
import sudoku.play.store.GameTable;
import sudoku.play.store.Player;
import sudoku.play.store.Result;
import sudoku.play.store.ResultTable;
import sudoku.play.store.SavedGame;

/** The current player's games, and the results that outlive them. */
public record SavedGames(GameSession session) {
    /** Returns at most so many games, the one played last first. */
    public CompletableFuture<List<GameSummary>> latest(int most) {
        Player player = session.player();
        return session.storage().read(sql -> new GameTable(sql).latest(player, most));
    }

    public CompletableFuture<SavedGame> load(String id) {
        return session.storage().read(sql -> new GameTable(sql).load(id));
    }

    public CompletableFuture<Boolean> rename(String id, @Nullable String name) {
        if (id.equals(session.gameId())) {
            session.saveAs(name);
            return session.storage().flush();
        }
        return session.storage().write(sql -> new GameTable(sql).rename(id, name));
    }

    /** Deletes a game. If it is the open one, {@code replacement} is asked for another. */
    public CompletableFuture<Boolean> delete(String id, Supplier<CompletableFuture<Deal>> replacement) {
        CompletableFuture<?> closed = id.equals(session.gameId())
                ? replacement.get().thenAcceptAsync(session::discardFor, session.frontEnd())
                : CompletableFuture.completedFuture(id);
        return closed.thenCompose(done -> {
            session.forget(slot -> slot.id().equals(id));
            return session.storage().write(sql -> new GameTable(sql).delete(id));
        });
    }

    public CompletableFuture<List<Totals>> totals() {
        Player player = session.player();
        return session.storage().read(sql -> Totals.of(new ResultTable(sql).of(player)));
    }

    public CompletableFuture<List<Result>> everyonesResults() {
        return session.storage().read(sql -> new ResultTable(sql).all());
    }
}
