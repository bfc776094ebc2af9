package sudoku.app.desktop;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import sudoku.api.Variant;
import sudoku.engine.game.Deal;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Installation;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;
import sudoku.play.session.Profile;
import sudoku.play.store.SavedGame;

/** The window's variants. The built-in ones serve until the plugins have loaded, so no jar can hold up the start. */
final class VariantLoader {
    private final Installation installation;
    private volatile VariantCatalog catalog = VariantCatalog.builtIn();
    private @Nullable CompletableFuture<VariantCatalog> loading;

    VariantLoader(Installation installation) {
        this.installation = installation;
    }

    VariantCatalog catalog() {
        return catalog;
    }

    /** Starts reading the plugin folders, the first time that it is asked. */
    synchronized CompletableFuture<VariantCatalog> loaded() {
        return loading == null ? reload() : loading;
    }

    synchronized CompletableFuture<VariantCatalog> reload() {
        CompletableFuture<VariantCatalog> earlier =
                loading == null ? CompletableFuture.completedFuture(catalog) : loading;
        loading = earlier.handleAsync(
                (before, failure) -> {
                    VariantCatalog fresh = VariantCatalog.load(installation);
                    catalog.close();
                    catalog = fresh;
                    return fresh;
                },
                Jobs.THREADS);
        return loading;
    }

    CompletableFuture<SavedGame> firstGameOf(Profile profile) {
        return profile.lastUnfinished()
                .map(CompletableFuture::completedFuture)
                .orElseGet(() -> dealOpeningGame().thenApply(GameSession::unsaved));
    }

    /** Deals the administrator's default game, or where there is none or it cannot be made, an easy classic one. */
    CompletableFuture<Deal> dealOpeningGame() {
        return CompletableFuture.supplyAsync(this::dealDefault, Jobs.THREADS)
                .exceptionally(failure -> Deals.fresh(catalog.variants().get(0), Level.EASY));
    }

    private Deal dealDefault() {
        Variant variant = installation
                .admin()
                .defaultOf("variant")
                .map(id -> VariantCatalog.reserved(id)
                        .orElseGet(() -> loaded().join().require(id)))
                .orElse(catalog.variants().get(0));
        return Deals.fresh(
                variant,
                installation.admin().defaultOf("level").flatMap(Level::withId).orElse(Level.EASY));
    }
}
