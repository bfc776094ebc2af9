package sudoku.console.terminal;

import static sudoku.console.terminal.ViewState.WORDS;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import sudoku.api.Variant;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Message;
import sudoku.play.config.Installation;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.plugin.VariantCatalog;
import sudoku.play.session.BackupOffer;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.play.session.Hints;
import sudoku.play.session.Jobs;
import sudoku.play.session.LevelChoice;
import sudoku.play.session.Players;
import sudoku.play.session.Profile;
import sudoku.play.wording.RuleText;

/** What the keys do. It knows no terminal, and is for use by the front end's thread alone. */
final class Controller {
    private static final CompletableFuture<Optional<Instant>> NO_BACKUP =
            CompletableFuture.completedFuture(Optional.empty());

    private final Installation installation;
    private final GameSession session;
    private final VariantCatalog catalog;
    private final ViewState view;

    private final Jobs jobs;
    private final Hints hints;
    private final StorageReports reports;
    private final Queue<Key> typedAhead = new ArrayDeque<>();
    private final List<Message> notices = new ArrayList<>();
    private final CompletableFuture<Boolean> shared;
    private AssemblingPhase assembling;
    private @Nullable Question question;
    private CompletableFuture<Optional<Instant>> backupToOffer = NO_BACKUP;
    private boolean watched = true;
    private boolean quit;

    Controller(Installation installation, GameSession session, VariantCatalog catalog, Executor frontEnd) {
        this.installation = installation;
        this.session = session;
        this.catalog = catalog;
        this.view = new ViewState(session);
        this.jobs = new Jobs(frontEnd);
        this.reports = new StorageReports(session, jobs, view);
        this.hints = session.hints();
        hints.showOn(new HintMessages(session, view)::show, reason -> view.show(Highlights.NONE, reason));
        this.assembling = new AssemblingPhase(session.game(), view);
        this.shared = new Players(session)
                .all()
                .thenApply(players -> players.size() > 1)
                .exceptionally(failure -> false);
        notices.addAll(installation.admin().problems());
        catalog.failures().forEach(failure -> notices.add(failure.describe()));
        notices.addAll(session.takeNotices());
        new BackupOffer(session).find().join().ifPresent(this::offerBackup);
    }

    GameSession session() {
        return session;
    }

    ViewState view() {
        return view;
    }

    Phase phase() {
        return game().isAssembling() ? assembling : solving();
    }

    SolvingPhase solving() {
        return new SolvingPhase(game(), view, session.preferences(), session::fillNotes);
    }

    Optional<Question> question() {
        return Optional.ofNullable(question);
    }

    /** Returns what stays on the screen until the player dismisses it. */
    List<Message> notices() {
        return List.copyOf(notices);
    }

    /** Returns the puzzle's title, or else its variant's name in today's language, or as it was saved if its plugin is gone. */
    String name() {
        String title = Words.say(game().deal().publication().caption().name());
        return title.isEmpty() ? Deals.labelOf(catalog, game().deal()).name() : title;
    }

    /** Returns the rule, with what each mark on this board means. */
    String rule() {
        return Deals.ruleOf(catalog, game().seen());
    }

    /** Someone who plays alone need not know that there are players at all. */
    boolean namesPlayer() {
        return installation.flags().player() != null
                || installation.admin().schoolDir().isPresent()
                || shared.getNow(false);
    }

    Message solved() {
        return reports.solved();
    }

    boolean allowsHints() {
        return hints.areAllowed();
    }

    boolean isBusy() {
        return jobs.isBusy() || hints.isLooking() || hints.areUndecided();
    }

    void reportUnexpected(Throwable failure) {
        notices.add(installation.log().unexpected(failure));
    }

    boolean hasQuit() {
        return quit;
    }

    /** Moves the clock on, and catches up with what other threads have done. */
    void tick() {
        boolean wasRunning = game().isRunning();
        session.tick();
        if (wasRunning && !game().isRunning()) {
            hide();
        }
        if (notices.addAll(session.takeNotices())) {
            backupToOffer = new BackupOffer(session).find().exceptionally(failure -> Optional.empty());
        }
        if (question == null && !isBusy() && backupToOffer.isDone()) {
            backupToOffer.join().ifPresent(made -> {
                // So that keys which were meant for the board do not answer it.
                typedAhead.clear();
                hide();
                offerBackup(made);
            });
            backupToOffer = NO_BACKUP;
        }
        while (!isBusy() && !quit && !typedAhead.isEmpty()) {
            act(typedAhead.remove());
        }
    }

    /** Stops the clock because the player cannot see the board. Only their own key starts it again. */
    void lookAway() {
        watched = false;
        typedAhead.clear();
        if (game().isRunning()) {
            hide();
        }
    }

    void lookBack() {
        watched = true;
    }

    void press(Key key) {
        watched = true;
        if (isBusy() && key.kind() == Key.Kind.ESCAPE) {
            jobs.cancel();
            hints.dismiss();
            typedAhead.clear();
            view.clearMessage();
        } else {
            typedAhead.add(key);
            tick();
        }
    }

    private void act(Key key) {
        boolean wasAssembling = game().isAssembling();
        boolean wasRunning = game().isRunning();
        if (!solving().continueTyping(key)) {
            dispatch(key);
        }
        if (wasRunning && game().state() == Game.State.SOLVED) {
            reports.congratulate();
        } else if (wasAssembling && !game().isAssembling()) {
            view.say("pieces.done");
        }
    }

    private void dispatch(Key key) {
        if (key.is(' ')) {
            view.turnPage();
        } else if (key.is('k')) {
            view.toggleKeys();
        } else if (question != null) {
            answer(question, key);
        } else if (!game().isVisible() || !view.move(key, game().geometry())) {
            command(key);
        } else if (view.highlights().equals(Highlights.NONE) && hints.shown().isEmpty()) {
            // A hint or a check stays while the player looks round the board.
            view.clearMessage();
        }
    }

    private void answer(Question asked, Key key) {
        if (key.is('y') || key.is(WORDS.get("answer.yes").charAt(0))) {
            question = null;
            asked.yes();
        } else if (key.is('n')) {
            question = null;
            asked.no();
        } else if (key.kind() == Key.Kind.ESCAPE) {
            question = null;
        } else {
            asked.press(key);
        }
    }

    private void command(Key key) {
        if (key.is('v')) {
            if (game().isVisible() && !game().isAssembling()) {
                view.toggleAllNotes();
            }
            return;
        }
        if (key.kind() == Key.Kind.ESCAPE && view.message().isEmpty()) {
            notices.clear();
        }
        if (game().isRunning() && allowsHints() && new HintMessages(session, view).press(key)) {
            return;
        }
        hints.dismiss();
        view.clearMessage();
        switch (key.letter()) {
            case 'f' ->
                question = Question.of(
                        WORDS.get(session.saving() == GameSession.Saving.FAILING ? "quit.unsaved" : "quit.question"),
                        () -> quit = true,
                        () -> {});
            case 'n' -> offerNewGame("");
            case 'z' -> reports.save();
            case 'p' -> togglePause();
            case 'x' -> check();
            case '?' ->
                view.showText(
                        game().isVisible() && !game().isAssembling() ? solving().explain(rule()) : rule());
            default -> play(key);
        }
    }

    private void play(Key key) {
        if (!game().isRunning()) {
            return;
        }
        switch (key.letter()) {
            case 'u' -> view.say(game().undo() ? "undo.done" : "undo.none");
            case 'r' -> view.say(game().redo() ? "redo.done" : "redo.none");
            case 'h' ->
                view.showText(
                        !game().deal().isChecked()
                                ? Words.say(RuleText.ofUnchecked(game().deal()))
                                : hints.codeCopied()
                                        .map(code -> WORDS.get("hint.copy", code))
                                        .orElse(WORDS.get("hint.forbidden")));
            default -> phase().press(key);
        }
    }

    private void togglePause() {
        if (game().isRunning()) {
            hide();
        } else {
            game().resume();
        }
    }

    private void hide() {
        view.typing().cancel();
        game().pause();
        hints.dismiss();
        view.clearMessage();
    }

    private void check() {
        if (game().isRunning()) {
            phase().reportCheck(game().check());
        } else if (game().state() == Game.State.SOLVED) {
            offerNewGame(Words.say(reports.solved()));
        }
    }

    private void offerNewGame(String lead) {
        Deal deal = game().deal();
        question = new NewGameQuestion(
                lead,
                catalog.variants(),
                deal.variant().id(),
                new LevelChoice(session, deal.level()),
                this::startNewGame);
    }

    private void startNewGame(Variant variant, Level level) {
        view.say("new.busy", variant.name(Language.current().locale()), level.title());
        jobs.start(
                () -> Deals.fresh(variant, level),
                deal -> {
                    session.preferences().rememberNewGame(variant.id(), level);
                    session.begin(deal);
                    showOtherGame("new.begun");
                },
                view::showText);
    }

    private void offerBackup(Instant made) {
        BackupOffer offer = new BackupOffer(session);
        String date = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm").format(made.atZone(ZoneId.systemDefault()));
        question = Question.of(
                WORDS.get("backup.question", date),
                () -> jobs.await(
                        offer.restore()
                                .thenCompose(
                                        player -> Profile.load(session.storage(), installation, Optional.of(player))),
                        this::playOnAs,
                        view::showText),
                () -> jobs.await(offer.decline(), declined -> {}, view::showText));
    }

    private void playOnAs(Profile restored) {
        restored.lastUnfinished().ifPresent(game -> session.switchTo(restored, game));
        showOtherGame("backup.restored");
    }

    private void showOtherGame(String news) {
        assembling = new AssemblingPhase(game(), view);
        view.reset();
        view.say(news);
        if (watched) {
            game().resume();
        }
    }

    private Game game() {
        return session.game();
    }
}
