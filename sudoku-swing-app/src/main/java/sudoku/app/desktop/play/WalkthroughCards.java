package sudoku.app.desktop.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.app.desktop.board.StepMarks;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.app.desktop.play.Advice.Tone;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Game;
import sudoku.engine.game.Position;
import sudoku.engine.tutor.Walkthrough;
import sudoku.play.config.Words;
import sudoku.play.lesson.WalkthroughCursor;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.play.session.Jobs;

/** The walkthrough. It takes over the board in the window itself, so the clock runs while the puzzle is seen. */
final class WalkthroughCards {
    private static final Words WORDS = PlayView.WORDS;

    private final GameSession session;
    private final Coach coach;
    private final Jobs search = EventThread.jobs();
    private @Nullable WalkthroughCursor shown;

    WalkthroughCards(GameSession session, Coach coach) {
        this.session = session;
        this.coach = coach;
    }

    /** Starts at once if that costs the player nothing; otherwise says what it costs first. */
    void offer() {
        Game game = session.game();
        if (game.state() == Game.State.SOLVED || game.help().isAssisted()) {
            start();
        } else {
            Command start = new Command(WORDS, "walk.start", this::start);
            coach.say(Advice.of(Kind.REMARK, Tone.HINT, WORDS.get("walk"), WORDS.get("walk.warning"), start));
        }
    }

    void cancel() {
        search.cancel();
    }

    void continueFrom(WalkthroughCards old) {
        if (old.shown != null) {
            show(old.shown);
        }
    }

    /** Goes to the first stage or the last, if the walkthrough is showing. */
    void jump(boolean toEnd) {
        if (shown != null && coach.is(Kind.WALKTHROUGH)) {
            show(shown.at(toEnd ? Integer.MAX_VALUE : 0));
        }
    }

    /** A finished game is shown from its givens. */
    private void start() {
        Game game = session.game();
        Deal deal = game.deal();
        Position from = game.state() == Game.State.SOLVED ? Position.start(deal.puzzle()) : game.position();
        coach.say(Advice.of(Kind.REMARK, Tone.HINT, WORDS.get("walk"), WORDS.get("walk.working")));
        search.start(
                () -> Walkthrough.from(deal.puzzle(), deal.solution(), from, Deals.plannerFor(deal)),
                walkthrough -> {
                    session.game().markAssisted();
                    show(WalkthroughCursor.atStartOf(walkthrough));
                },
                reason -> coach.say(Advice.of(Kind.REMARK, Tone.BAD, WORDS.get("walk"), reason)));
    }

    private void show(WalkthroughCursor cursor) {
        shown = cursor;
        Command back = new Command(WORDS, "walk.back", () -> show(cursor.back())).icon("back");
        Command next = new Command(WORDS, "walk.next", () -> show(cursor.forward())).icon("forward");
        back.setEnabled(!cursor.isAtStart());
        next.setEnabled(!cursor.isAtEnd());
        String reason = GamePicture.say(session, cursor.lines(session.game().geometry()));
        String text = cursor.isAtEnd()
                ? WORDS.get("walk.done.text")
                : WORDS.get("walk.step", cursor.index() + 1, cursor.stages().size() - 1, reason);
        coach.say(Advice.of(Kind.WALKTHROUGH, Tone.HINT, Words.say(cursor.title()), text, back, next)
                .marking(ignored -> StepMarks.add(
                        GamePicture.plain(session), cursor, session.game().deal()))
                .offering(stretchesOf(cursor)));
    }

    private Advice.Choices stretchesOf(WalkthroughCursor cursor) {
        List<WalkthroughCursor.Stretch> stretches = cursor.stretches();
        int current = (int) stretches.stream()
                        .filter(stretch -> stretch.first() <= cursor.index())
                        .count()
                - 1;
        return new Advice.Choices(
                stretches.stream().map(stretch -> Words.say(stretch.label())).toList(),
                current,
                chosen -> show(cursor.at(stretches.get(chosen).first())));
    }
}
