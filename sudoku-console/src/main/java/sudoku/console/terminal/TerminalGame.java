package sudoku.console.terminal;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import sudoku.api.Variant;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Symbols;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.game.Deal;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.PlainText;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;
import sudoku.play.config.Platform;
import sudoku.play.config.Words;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.school.SchoolDesk;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences;
import sudoku.play.session.Profile;
import sudoku.play.session.Storage;
import sudoku.play.store.SavedGame;
import sudoku.play.store.StoreException;

/** The {@code text} command. */
public final class TerminalGame {
    private static final int BAD_INPUT = 2;

    private TerminalGame() {}

    /**
     * Plays the player's last unfinished game, or a new one if there is none or a variant or a level is named. Says on
     * standard error whatever goes wrong.
     *
     * @return the exit status: 0 after quitting, 2 if it could not be played, or 128 and a signal's number
     */
    public static int run(Installation installation, Optional<String> variantId, Optional<Level> level) {
        try (Screen screen = Screen.open(installation.data())) {
            Optional<SchoolQuestions> school =
                    SchoolDesk.of(installation).map(desk -> new SchoolQuestions(screen, desk));
            Optional<SchoolDesk.Sitting> sitting =
                    school.map(questions -> questions.desk().seat(questions.pupil(installation.flags())));
            try (Storage storage =
                    sitting.map(SchoolDesk.Sitting::storage).orElseGet(() -> new Storage(installation))) {
                var loading = sitting.map(seated -> CompletableFuture.completedFuture(seated.profile()))
                        .orElseGet(() -> Profile.load(storage, installation));
                try (VariantCatalog catalog = VariantCatalog.load(installation)) {
                    Profile profile = loading.join();
                    Language.use(installation.language(profile.preferences().language()));
                    catalog.failures().forEach(failure -> System.err.println(Words.sentence(failure.describe())));
                    boolean wantsNew = variantId.isPresent() || level.isPresent();
                    SavedGame first = profile.lastUnfinished()
                            .filter(saved -> !wantsNew)
                            .orElseGet(
                                    () -> GameSession.unsaved(deal(catalog, profile.preferences(), variantId, level)));
                    Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
                    GameSession session = new GameSession(
                            storage, profile, first, Platform.current().clocks(), tasks::add);
                    school.filter(questions -> !wantsNew)
                            .flatMap(questions -> questions.setPuzzle(sitting.orElseThrow(), session))
                            .ifPresent(code -> session.open(session.gameOfCode(ClassCode.open(code, catalog.variants()))
                                    .join()));
                    return play(screen, new Controller(installation, session, catalog, tasks::add), tasks);
                }
            }
        } catch (RuntimeException e) {
            System.err.println(Words.sentence(
                    e instanceof BadInputException bad
                            ? bad.reason()
                            : installation.log().unexpected(e)));
            return BAD_INPUT;
        }
    }

    private static Deal deal(
            VariantCatalog catalog, Preferences preferences, Optional<String> variantId, Optional<Level> level) {
        Variant classic = catalog.variants().get(0);
        Variant variant = variantId
                .map(catalog::require)
                .or(() -> preferences.variantId().flatMap(catalog::find))
                .orElse(classic);
        Level wanted = level.orElseGet(preferences::level);
        try {
            Deal deal = Deals.fresh(variant, wanted);
            if (variantId.isPresent() || level.isPresent()) {
                preferences.rememberNewGame(variant.id(), wanted);
            }
            return deal;
        } catch (BadInputException e) {
            // What was merely remembered gives way, so that it can never keep the game from starting.
            if (variantId.isPresent() && level.isPresent()) {
                throw e;
            }
            return Deals.fresh(variantId.isPresent() ? variant : classic, level.orElse(Level.EASY));
        }
    }

    private static int play(Screen screen, Controller controller, Queue<Runnable> tasks) {
        if (!screen.canShow(Symbols.PICTURES.writeAll(Digits.all(9), ""))) {
            controller.view().doWithoutPictures();
        }
        PrintStream errors = System.err;
        // Whatever a plugin prints would land on the board.
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> controller.reportUnexpected(failure));
        try (screen) {
            return new EventLoop(screen, controller, tasks).run();
        } finally {
            System.setErr(errors);
            GameSession session = controller.session();
            session.game().pause();
            Optional<StoreException> away = session.storage()
                    .flushAnywhere()
                    .thenApply(safe -> session.storage().detour())
                    .join();
            session.storage().close();
            away.ifPresent(fault -> errors.println(ViewState.WORDS.get("save.waiting", fault.reason())));
            session.takeNotices().forEach(notice -> errors.println(PlainText.oneLine(Words.sentence(notice))));
            session.storage()
                    .failure()
                    .ifPresent(failure -> errors.println(ViewState.WORDS.get("save.lost", failure.reason())));
        }
    }
}
