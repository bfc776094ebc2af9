package sudoku.app.desktop.kit;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import sudoku.play.session.Jobs;

/** Background work whose answers come on Swing's event thread. */
public final class EventThread {
    private EventThread() {}

    public static Jobs jobs() {
        return new Jobs(SwingUtilities::invokeLater);
    }

    public static <T> void when(CompletableFuture<T> work, Consumer<T> done, Consumer<String> refused) {
        jobs().await(work, done, refused);
    }
}
