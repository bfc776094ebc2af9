package sudoku.app.desktop;

import com.formdev.flatlaf.FlatLaf;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import sudoku.app.desktop.files.Opening;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.kit.Icons;
import sudoku.app.desktop.learn.LearnView;
import sudoku.app.desktop.play.PlayView;
import sudoku.app.desktop.school.PupilPicker;
import sudoku.app.desktop.school.WhoDialog;
import sudoku.engine.game.Deal;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;
import sudoku.play.config.Platform;
import sudoku.play.config.Words;
import sudoku.play.lesson.MapStage;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.school.Pupil;
import sudoku.play.school.SchoolDesk;
import sudoku.play.school.Seating;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;
import sudoku.play.session.Profile;
import sudoku.play.session.Storage;
import sudoku.play.store.Player;
import sudoku.play.store.SavedGame;

/** The frame and the life of its session. A change of player, language or look builds its contents afresh. */
final class MainWindow implements Host {
    static final Words WORDS = Words.beside(MainWindow.class);

    private final Installation installation;
    private final Seating seating;
    private final VariantLoader variants;
    private final Runnable closed;
    private final JFrame frame;
    private final Banners banners = new Banners(this);
    private final Quitting quitting = new Quitting(this, banners);
    private GameSession session;
    private PlayView view;
    private Menus menus;
    private final NextSteps nextSteps = new NextSteps(this);
    private WindowContent content;

    MainWindow(
            Installation installation,
            Seating seating,
            VariantLoader variants,
            Profile profile,
            SavedGame game,
            Runnable closed) {
        this.installation = installation;
        this.seating = seating;
        this.variants = variants;
        this.closed = closed;
        Language.use(installation.language(profile.preferences().language()));
        Appearance.apply(profile.preferences());
        this.session = sessionOn(seating.own(), profile, game);
        this.frame = new JFrame();
        this.view = new PlayView(this, nextSteps);
        this.menus = new Menus(this, view);
        this.content = newContent();
    }

    private GameSession sessionOn(Storage storage, Profile profile, SavedGame game) {
        GameSession opened =
                new GameSession(storage, profile, game, Platform.current().clocks(), SwingUtilities::invokeLater);
        opened.onChange(this::sessionChanged);
        return opened;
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
        content.focusHome();
        frame.setVisible(true);

        installation.admin().problems().forEach(banners::add);
        MacMenu.install(this);
        Runnable openFile = () -> file.ifPresent(path -> new Opening(this).open(path));
        if (school().isPresent()) {
            // The file waits until it is known whose game it will be.
            SwingUtilities.invokeLater(() -> PupilPicker.askAtStart(this, openFile));
        } else {
            openFile.run();
        }
    }

    /** Whatever the first picture does not need. */
    private void finishStarting() {
        if (frame.isDisplayable()) {
            Preparation.start(this);
            menus.fill();
            frame.setIconImages(Icons.ofProgram());
            DropTarget.install(this);
            EventThread.when(variants.loaded(), this::pluginsLoaded, banners::add);
            banners.lookForBackup();
            if (school().isEmpty()
                    && installation.admin().asksForPlayer()
                    && installation.flags().player() == null) {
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
    public void take(MapStage stage) {
        nextSteps.take(stage);
    }

    @Override
    public void openDaily(LocalDate day) {
        nextSteps.openDaily(day);
    }

    @Override
    public void tell(String title, String text) {
        showGame();
        view.tell(title, text, true);
    }

    @Override
    public void warn(String title, String text) {
        showGame();
        view.tell(title, text, false);
    }

    @Override
    public void switchTo(Player player, Runnable then) {
        session.game().pause();
        CompletableFuture<Profile> profile = seating.profileOf(player);
        EventThread.when(
                profile.thenCompose(variants::firstGameOf),
                game -> {
                    showGame();
                    nextSteps.forget();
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

    @Override
    public Optional<SchoolDesk> school() {
        return seating.desk();
    }

    @Override
    public Optional<SchoolDesk.Sitting> sitting() {
        return seating.sitting();
    }

    @Override
    public void seat(Optional<Pupil> next, Runnable then) {
        view.pause();
        CompletableFuture<Seating.Turn> turn = seating.prepare(next);
        EventThread.when(
                turn.thenCompose(ready -> variants.firstGameOf(ready.profile())),
                game -> {
                    session.game().pause();
                    showGame();
                    nextSteps.forget();
                    session.removeListeners();
                    seating.begin(turn.join());
                    session = sessionOn(turn.join().storage(), turn.join().profile(), game);
                    Language.use(installation.language(session.preferences().language()));
                    rebuild();
                    banners.lookForBackup();
                    then.run();
                },
                reason -> {
                    banners.add(reason);
                    then.run();
                });
    }

    void showMap() {
        showLearning().showMap();
    }

    LearnView showLearning() {
        return content.showLearning(session.game());
    }

    void showGame() {
        content.showGame();
    }

    boolean isLearning() {
        return content.learning().isPresent();
    }

    void showBusy(boolean busy) {
        content.showBusy(busy);
    }

    /** Blocks while it saves whatever is open. Callable from any thread. */
    void closeStorage() {
        seating.close();
    }

    /** Builds everything again, in the current language and the player's theme and zoom. */
    void rebuild() {
        PlayView old = view;
        old.retire();
        float growth = Appearance.apply(session.preferences());
        view = new PlayView(this, nextSteps);
        menus = new Menus(this, view);
        Optional<LearnView> oldLearning = content.learning();
        content = newContent();
        menus.fill();
        fillFrame();
        view.continueFrom(old);
        oldLearning.ifPresent(left -> showLearning().continueFrom(left));
        FlatLaf.updateUI();
        if (growth != 1) {
            WindowSize.grow(frame, growth);
        }
        content.focusHome();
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
        if (quitting.isUnderWay()) {
            stay.run();
            return;
        }
        view.pause();
        WindowSize.remember(frame, session.preferences());
        quitting.begin(() -> end(quit), stay);
    }

    private void end(Runnable quit) {
        showGame();
        nextSteps.forget();
        view.retire();
        session.removeListeners();
        frame.dispose();
        // Not a daemon, or the program could end with the last window, before the backup is made.
        new Thread(() -> {
                    closeStorage();
                    quit.run();
                })
                .start();
    }

    private WindowContent newContent() {
        WindowContent made = new WindowContent(
                banners.panel(),
                view,
                () -> new LearnView(this, this::showGame, nextSteps::goOnFrom),
                this::renderFrame);
        made.onKey(menus::zoomByKey);
        return made;
    }

    private void fillFrame() {
        frame.setContentPane(content);
        frame.setJMenuBar(menus.bar());
        sessionChanged();
    }

    private void sessionChanged() {
        content.showIfNew(session.game());
        view.sessionChanged();
        banners.render();
        renderFrame();
    }

    private void renderFrame() {
        menus.render();
        String title = WORDS.get("title", isLearning() ? WORDS.get("home.learn") : view.category());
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
            view.refreshHome();
            content.focusHome();
        }

        @Override
        public void windowClosing(WindowEvent event) {
            close();
        }
    }
}
