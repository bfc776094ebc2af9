package sudoku.app.desktop.play;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.Timer;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Confetti;
import sudoku.app.desktop.kit.EventThread;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.app.desktop.play.Advice.Tone;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Game;
import sudoku.engine.game.GameClock;
import sudoku.engine.puzzle.Geometry;
import sudoku.play.config.Words;
import sudoku.play.lesson.LearningPath;
import sudoku.play.lesson.Stars;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences;

/** The end of a game: its stars and time, any record, the way on, and one wave of light across the board under confetti. */
final class Celebration {
    private static final Words WORDS = PlayView.WORDS;
    private static final int WAVE_WIDTH = 3;

    private final GameSession session;
    private final Coach coach;
    private final Onward onward;
    private final Timer wave;
    private int front;

    Celebration(GameSession session, Coach coach, Onward onward, Runnable repaint) {
        this.session = session;
        this.coach = coach;
        this.onward = onward;
        this.wave = new Timer(45, event -> {
            BoardShape shape = session.game().geometry().shape();
            if (++front > shape.rows() + shape.columns() + WAVE_WIDTH) {
                ((Timer) event.getSource()).stop();
            }
            repaint.run();
        });
    }

    void start(JComponent board) {
        Game game = session.game();
        new LearningPath(session.preferences()).awardFor(game.deal(), game.help());
        if (session.preferences().isOn(Preferences.Switch.CELEBRATE)) {
            front = 0;
            wave.start();
        }
        Confetti.over(board, session.preferences());
        if (game.help().study() || !game.deal().hasSolution()) {
            coach.say(summary());
            return;
        }
        // The card shows the summary meanwhile. Given as advice now, it would be spoken twice.
        Consumer<Advice> announce = advice -> {
            if (session.game() == game && coach.advice().isEmpty()) {
                coach.say(advice);
            }
        };
        EventThread.when(
                session.previousBest(),
                best -> announce.accept(against(best)),
                // The banner already says why the database cannot be read.
                reason -> announce.accept(summary()));
    }

    /** Returns the cells that the wave lights just now. */
    CellSet wave() {
        Geometry geometry = session.game().geometry();
        return CellSet.where(wave.isRunning() ? geometry.cellCount() : 0, cell -> {
            int behind = front - geometry.rowOf(cell) - geometry.columnOf(cell);
            return behind > 0 && behind <= WAVE_WIDTH;
        });
    }

    /** Returns what the coach says beside a finished board when it has nothing else to say. */
    Advice summary() {
        return solved(WORDS.get(session.game().deal().hasSolution() ? "solved" : "solved.unsolved"), "");
    }

    private Advice against(Optional<Duration> best) {
        String kind = session.game().help().isAssisted() ? "assisted" : "unassisted";
        if (best.isEmpty()) {
            return solved(WORDS.get("solved"), WORDS.get("solved.first." + kind));
        }
        boolean record = session.game().elapsed().compareTo(best.get()) < 0;
        String standing = WORDS.get((record ? "solved.beaten." : "solved.best.") + kind, GameClock.format(best.get()));
        return solved(WORDS.get(record ? "solved.record" : "solved"), standing);
    }

    private Advice solved(String title, String standing) {
        Game game = session.game();
        String time = game.help().study()
                ? WORDS.get("solved.study")
                : WORDS.get(
                        game.help().isAssisted() ? "solved.time.assisted" : "solved.time",
                        GameClock.format(game.elapsed()));
        int stars = game.deal().hasSolution() ? Stars.forGame(game.help()) : 0;
        String praise = game.deal().publication().caption().praise();
        String text = Stream.of(
                        praise.isEmpty() ? "" : WORDS.get("solved.praise", praise),
                        (time + " " + standing).strip(),
                        game.deal().hasSolution() ? "" : WORDS.get("solved.unsolved.text"),
                        stars == 0 ? "" : WORDS.get("solved.stars." + stars))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
        return Advice.of(
                        Kind.REMARK,
                        Tone.WON,
                        title,
                        text,
                        onward.afterSolving().toArray(Command[]::new))
                .awarding(stars);
    }
}
