package sudoku.app.desktop;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.Timer;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Prompts;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;

/** Saves everything before the window closes. It asks nothing, unless something could not be saved. */
final class Quitting {
    private static final Words WORDS = MainWindow.WORDS;
    private static final int NOTICEABLE_MILLIS = 300;

    private final Host host;
    private final Banners banners;
    private boolean underWay;

    Quitting(Host host, Banners banners) {
        this.host = host;
        this.banners = banners;
    }

    boolean isUnderWay() {
        return underWay;
    }

    /** Runs {@code leave} when everything is saved or the player will do without, and otherwise {@code stay}. */
    void begin(Runnable leave, Runnable stay) {
        underWay = true;
        List<Message> known = banners.notices();
        Timer slow = new Timer(NOTICEABLE_MILLIS, event -> banners.showClosing(true));
        slow.setRepeats(false);
        slow.start();
        Consumer<Boolean> flushed = saved -> {
            slow.stop();
            banners.showClosing(false);
            tellNewsSince(known);
            underWay = saved || !host.session().hasUnsavedPlay() || willLoseIt();
            (underWay ? leave : stay).run();
        };
        EventThread.when(host.session().storage().flushAnywhere(), flushed, reason -> flushed.accept(false));
    }

    private boolean willLoseIt() {
        return Prompts.confirm(
                host.frame(), WORDS.get("quit.title"), WORDS.get("quit.question"), WORDS.get("quit.anyway"));
    }

    /** A banner would be gone before it could be read. */
    private void tellNewsSince(List<Message> known) {
        String news = banners.notices().stream()
                .filter(notice -> !known.contains(notice))
                .map(Words::sentence)
                .collect(Collectors.joining(" "));
        if (!news.isEmpty()) {
            Prompts.tell(host.frame(), WORDS.get("quit.news"), news);
        }
    }
}
