package sudoku.app.desktop;

import com.formdev.flatlaf.FlatLaf;
import java.awt.BorderLayout;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import sudoku.app.desktop.files.Opening;
import sudoku.app.desktop.games.NewGameDialog;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.kit.Prompts;
import sudoku.app.desktop.play.PlayView;
import sudoku.app.desktop.school.WhoDialog;
import sudoku.engine.game.Deal;
import sudoku.engine.text.Message;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;
import sudoku.play.config.Platform;
import sudoku.play.config.Words;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;
import sudoku.play.session.Profile;
import sudoku.play.session.Storage;
import sudoku.play.store.Player;
import sudoku.play.store.SavedGame;

/** The frame and the life of its session. A change of player, language or look builds its contents afresh. */
final class MainWindow implements Host {
    static final Words WORDS = Words.beside(MainWindow.class);

    private static final int NOTICEABLE_MILLIS = 300;

    private final Installation installation;
    private final Storage storage;
    private final VariantLoader variants;
    private final Runnable closed;
    private final JFrame frame;
    private final Banners banners = new Banners(this);
    private final GameSession session;
    private PlayView view;
    private Menus menus;
    private boolean closing;

    MainWindow(
            Installation installation,
            Storage storage,
            VariantLoader variants,
            Profile profile,
            SavedGame game,
            Runnable closed) {
        this.installation = installation;
        this.storage = storage;
        this.variants = variants;
        this.closed = closed;
        Language.use(installation.language(profile.preferences().language()));
        Appearance.apply(profile.preferences());
        this.session =
                new GameSession(storage, profile, game, Platform.current().clocks(), SwingUtilities::invokeLater);
        session.onChange(this::sessionChanged);
        this.frame = new JFrame();
        this.view = new PlayView(this, () -> NewGameDialog.open(this));
        this.menus = new Menus(this, view);
    }

    void show(Optional<Path> file) {
        frame.setName("main");
        frame.setDefaultCloseOperation(JFrame.DO_NOTHING_ON_CLOSE);
        WindowAdapter events = new WindowEvents();
        frame.addWindowListener(events);
        frame.addWindowFocusListener(events);
        fillFrame();
        view.afterFirstPaint(this::finishStarting);
        WindowSize.restore(frame, session.preferences());
        view.home().requestFocusInWindow();
        frame.setVisible(true);

        installation.admin().problems().forEach(banners::add);
        MacMenu.install(this);
        file.ifPresent(path -> new Opening(this).open(path));
    }

    /** Whatever the first picture does not need. */
    private void finishStarting() {
        if (frame.isDisplayable()) {
            menus.fill();
            frame.setIconImages(Icons.ofProgram());
            DropTarget.install(this);
            EventThread.when(variants.loaded(), this::pluginsLoaded, banners::add);
            banners.lookForBackup();
            if (installation.admin().asksForPlayer() && installation.flags().player() == null) {
                WhoDialog.ask(this, frame, () -> {});
            }
        }
    }

    @Override
    public JFrame frame() {
        return frame;
    }

    @Override
    public Installation installation() {
        return installation;
    }

    @Override
    public GameSession session() {
        return session;
    }

    @Override
    public VariantCatalog catalog() {
        return variants.catalog();
    }

    @Override
    public CompletableFuture<VariantCatalog> loadedPlugins() {
        return variants.loaded();
    }

    @Override
    public CompletableFuture<VariantCatalog> reloadPlugins() {
        CompletableFuture<VariantCatalog> reloaded = variants.reload();
        EventThread.when(reloaded, catalog -> view.pluginsChanged(), banners::add);
        return reloaded;
    }

    @Override
    public CompletableFuture<Deal> dealOpeningGame() {
        return variants.dealOpeningGame();
    }

    @Override
    public void tell(String title, String text) {
        view.tell(title, text, true);
    }

    @Override
    public void warn(String title, String text) {
        view.tell(title, text, false);
    }

    @Override
    public void switchTo(Player player, Runnable then) {
        session.game().pause();
        CompletableFuture<Profile> profile = Profile.load(storage, installation, Optional.of(player));
        EventThread.when(
                profile.thenCompose(variants::firstGameOf),
                game -> {
                    session.switchTo(profile.join(), game);
                    Language.use(installation.language(session.preferences().language()));
                    rebuild();
                    then.run();
                },
                reason -> {
                    banners.add(reason);
                    then.run();
                });
    }

    /** Builds everything again, in the current language and the player's theme and zoom. */
    void rebuild() {
        PlayView old = view;
        old.retire();
        float growth = Appearance.apply(session.preferences());
        view = new PlayView(this, () -> NewGameDialog.open(this));
        menus = new Menus(this, view);
        menus.fill();
        fillFrame();
        view.continueFrom(old);
        FlatLaf.updateUI();
        if (growth != 1) {
            WindowSize.grow(frame, growth);
        }
        view.home().requestFocusInWindow();
    }

    /** Callable from any thread. */
    void reportUnexpected(Throwable failure) {
        Jobs.THREADS.execute(() -> {
            var message = installation.log().unexpected(failure);
            SwingUtilities.invokeLater(() -> banners.add(message));
        });
    }

    void close() {
        close(closed, () -> {});
    }

    /**
     * Asks nothing, unless something could not be saved.
     *
     * @param quit runs, off the event thread, when the window has gone and everything is saved
     * @param stay runs instead if the player thinks again
     */
    void close(Runnable quit, Runnable stay) {
        if (closing) {
            stay.run();
            return;
        }
        closing = true;
        List<Message> known = banners.notices();
        Timer slow = new Timer(NOTICEABLE_MILLIS, event -> banners.showClosing(true));
        slow.setRepeats(false);
        slow.start();
        view.pause();
        WindowSize.remember(frame, session.preferences());
        Consumer<Boolean> flushed = saved -> {
            slow.stop();
            banners.showClosing(false);
            tellNewsSince(known);
            closing = saved
                    || !session.hasUnsavedPlay()
                    || Prompts.confirm(
                            frame, WORDS.get("quit.title"), WORDS.get("quit.question"), WORDS.get("quit.anyway"));
            if (closing) {
                end(quit);
            } else {
                stay.run();
            }
        };
        EventThread.when(storage.flushAnywhere(), flushed, reason -> flushed.accept(false));
    }

    /** A banner would be gone before it could be read. */
    private void tellNewsSince(List<Message> known) {
        String news = banners.notices().stream()
                .filter(notice -> !known.contains(notice))
                .map(Words::sentence)
                .collect(Collectors.joining(" "));
        if (!news.isEmpty()) {
            Prompts.tell(frame, WORDS.get("quit.news"), news);
        }
    }

    private void end(Runnable quit) {
        view.retire();
        session.removeListeners();
        frame.dispose();
        // Not a daemon, or the program could end with the last window, before the backup is made.
        new Thread(() -> {
                    storage.close();
                    quit.run();
                })
                .start();
    }

    private void fillFrame() {
        JPanel content = new JPanel(new BorderLayout());
        content.add(banners.panel(), BorderLayout.NORTH);
        content.add(view);
        // Banners come and go, and have no say in the window's size.
        content.setMinimumSize(view.getMinimumSize());
        content.setPreferredSize(view.getPreferredSize());
        frame.setContentPane(content);
        frame.setJMenuBar(menus.bar());
        sessionChanged();
    }

    private void sessionChanged() {
        view.sessionChanged();
        menus.render();
        banners.render();
        String title = WORDS.get("title", view.category());
        if (!title.equals(frame.getTitle())) {
            frame.setTitle(title);
        }
    }

    private void pluginsLoaded(VariantCatalog catalog) {
        banners.addPluginFailures(catalog.failures());
        installation
                .admin()
                .defaultOf("variant")
                .filter(id -> catalog.find(id).isEmpty())
                .ifPresent(id -> banners.add(WORDS.message("banner.default-variant", id)));
        view.pluginsChanged();
        sessionChanged();
    }

    /** The clock stops whenever the window is no longer the one in use, and nothing here starts it again. */
    private final class WindowEvents extends WindowAdapter {
        @Override
        public void windowDeactivated(WindowEvent event) {
            view.pause();
        }

        @Override
        public void windowIconified(WindowEvent event) {
            view.pause();
        }

        @Override
        public void windowGainedFocus(WindowEvent event) {
            session.hints().reconsider();
            view.home().requestFocusInWindow();
        }

        @Override
        public void windowClosing(WindowEvent event) {
            close();
        }
    }
}
