package sudoku.console.terminal;

import static sudoku.console.terminal.ViewState.WORDS;

import java.time.Duration;
import java.util.Optional;
import sudoku.engine.game.Game;
import sudoku.engine.game.GameClock;
import sudoku.engine.text.Message;
import sudoku.play.lesson.LearningPath;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;
import sudoku.play.store.StoreException;

/** The messages that wait for the database: how a time compares with the best, and whether a save worked. */
final class StorageReports {
    private final GameSession session;
    private final Jobs jobs;
    private final ViewState view;

    StorageReports(GameSession session, Jobs jobs, ViewState view) {
        this.session = session;
        this.jobs = jobs;
        this.view = view;
    }

    void congratulate() {
        new LearningPath(session.preferences())
                .awardFor(session.game().deal(), session.game().help());
        Duration time = session.game().elapsed();
        Message solved = solved();
        Message next = WORDS.message("solved.next");
        view.show(Highlights.NONE, solved, next);
        if (session.game().help().study() || !session.game().deal().hasSolution()) {
            return;
        }
        var previousBest = session.previousBest().exceptionally(failure -> Optional.empty());
        jobs.await(
                previousBest,
                known -> known.ifPresent(best -> view.show(
                        Highlights.NONE,
                        solved,
                        WORDS.message(
                                time.compareTo(best) < 0 ? "solved.record" : "solved.best", GameClock.format(best)),
                        next)),
                view::showText);
    }

    Message solved() {
        Game game = session.game();
        Message solved = game.help().study() && game.deal().hasSolution()
                ? WORDS.message("solved.study")
                : WORDS.message(
                        game.deal().hasSolution() ? "solved" : "solved.unsolved", GameClock.format(game.elapsed()));
        String praise = game.deal().publication().caption().praise();
        return praise.isEmpty() ? solved : WORDS.message("solved.praise", solved, Message.verbatim(praise));
    }

    void save() {
        session.save();
        if (session.storage()
                .failure()
                .filter(failure -> failure.fault() == StoreException.Fault.FOLDER_GONE)
                .isPresent()) {
            session.storage().recreateFolder();
        }
        view.say("save.busy");
        // A failure needs no message of its own, since the warning that says why is then shown.
        jobs.await(
                session.storage().flush(),
                saved -> {
                    if (saved) {
                        view.say("save.done");
                    } else {
                        view.clearMessage();
                    }
                },
                view::showText);
    }
}
