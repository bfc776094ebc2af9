package sudoku.app.desktop;

import java.text.Collator;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import sudoku.app.desktop.games.VariantChooser;
import sudoku.app.desktop.games.VariantSamples;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Names;
import sudoku.app.desktop.stats.StatisticsDialog;
import sudoku.play.config.Language;
import sudoku.play.session.Jobs;

/**
 * Does, while the player looks at Home, what their first dialog would otherwise keep them waiting for. It does one thing at a
 * time, to leave them a core. It tells of no failure, since the dialog will meet the same one and say why.
 */
final class Preparation {
    private Preparation() {}

    static void start(Host host) {
        EventThread.when(
                host.loadedPlugins(),
                catalog -> VariantSamples.prepare(catalog, host.frame(), () -> loadAndRehearse(host)),
                reason -> {});
    }

    private static void loadAndRehearse(Host host) {
        EventThread.when(
                CompletableFuture.runAsync(Preparation::load, Jobs.THREADS),
                loaded -> {
                    Rehearsal.of(() -> VariantChooser.specimen(host));
                    StatisticsDialog.specimens(host).forEach(Rehearsal::of);
                },
                reason -> {});
    }

    private static void load() {
        ClassPreloader.loadTheRest();
        // Java reads a language's dates and its alphabetical order when they are first used.
        var unusedDate = Names.date(Instant.EPOCH);
        var unusedOrder = Collator.getInstance(Language.current().locale());
    }
}
