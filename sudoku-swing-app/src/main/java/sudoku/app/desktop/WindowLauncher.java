package sudoku.app.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import javax.swing.SwingUtilities;
import sudoku.app.desktop.theme.Theme;
import sudoku.play.config.Installation;
import sudoku.play.school.Seating;
import sudoku.play.session.Profile;
import sudoku.play.session.Storage;
import sudoku.play.store.SavedGame;
import sudoku.render.paint.Typeface;

/** Opens the window. The database, the fonts and the look and feel all load at once, each on its own thread. */
public final class WindowLauncher {
    private WindowLauncher() {}

    /** Returns once the window is showing. Closing the window ends the program. */
    public static void launch(Installation installation, Optional<Path> file) {
        if (SystemInfo.isMacOS) {
            System.setProperty("apple.laf.useScreenMenuBar", "true");
            System.setProperty("apple.awt.application.name", "Sudoku");
        }
        Storage storage = new Storage(installation);
        MainWindow window = open(installation, storage, file, () -> System.exit(0));
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> window.reportUnexpected(failure));
        // Logging out and SIGTERM close no window.
        Runtime.getRuntime().addShutdownHook(new Thread(window::closeStorage));
    }

    /** {@code closed} runs, off the event thread, when the window has gone and everything is saved. */
    static MainWindow open(Installation installation, Storage storage, Optional<Path> file, Runnable closed) {
        // Most players keep this theme, and another loads quickly once its classes have.
        SwingUtilities.invokeLater(() -> Theme.LIGHT.install());
        CompletableFuture<Profile> profile = Profile.load(storage, installation);
        Typeface.unpack();
        Seating seating = new Seating(installation, storage);
        VariantLoader variants = new VariantLoader(installation);
        CompletableFuture<SavedGame> first = profile.thenCompose(variants::firstGameOf);
        try {
            Profile loaded = profile.join();
            SavedGame game = first.join();
            CompletableFuture<MainWindow> shown = CompletableFuture.supplyAsync(
                    () -> {
                        MainWindow window = new MainWindow(installation, seating, variants, loaded, game, closed);
                        window.show(file);
                        return window;
                    },
                    SwingUtilities::invokeLater);

            return shown.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
