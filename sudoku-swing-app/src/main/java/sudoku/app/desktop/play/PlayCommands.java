package sudoku.app.desktop.play;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.KeyStroke;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.kit.Host;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.app.desktop.play.Advice.Tone;
import sudoku.engine.game.Game;
import sudoku.play.config.Words;
import sudoku.play.session.Preferences;
import sudoku.play.session.Preferences.Switch;

/** What a player can do to the open game, and when. */
public final class PlayCommands {
    private static final Words WORDS = PlayView.WORDS;

    public final Command pause;
    public final Command restart;
    public final Command undo;
    public final Command redo;
    public final List<Command> modes;
    public final Command study;
    public final Command allSteps;
    public final Command erase;
    public final Command fill;
    public final Command selectAll;
    public final Command check;
    public final Command hint;
    public final Command walk;
    public final Command zoomToNotes;

    private final Host host;
    private final Coach coach;

    PlayCommands(Host host, PlayView view) {
        this.host = host;
        this.coach = view.coach;
        pause = new Command(WORDS, "pause", this::toggleClock).key(KeyEvent.VK_P);
        restart = new Command(WORDS, "restart", this::askRestart).shortcut(KeyEvent.VK_R);
        undo = new Command(WORDS, "undo", () -> {
                    view.board.say(WORDS.get("said.undone"));
                    game().undo();
                })
                .icon("undo")
                .shortcut(KeyEvent.VK_Z);
        redo = new Command(WORDS, "redo", () -> {
                    view.board.say(WORDS.get("said.redone"));
                    game().redo();
                })
                .icon("redo");
        modes = view.modes.commands();
        study = new Command(WORDS, "study", this::askStudy);
        allSteps = new Command(WORDS, "all-steps", view.hints::askForAll)
                .key(KeyStroke.getKeyStroke(KeyEvent.VK_H, InputEvent.SHIFT_DOWN_MASK));
        erase = new Command(WORDS, "erase", view::erase).icon("erase").key(KeyEvent.VK_DELETE);
        fill = new Command(WORDS, "fill", host.session()::fillNotes).key(KeyEvent.VK_F);
        selectAll = new Command(WORDS, "select-all", view.board::selectAll).shortcut(KeyEvent.VK_A);
        check = new Command(WORDS, "check", view.checking::check).icon("check").key(KeyEvent.VK_C);
        hint = new Command(WORDS, "hint", view.hints::ask).icon("hint").key(KeyEvent.VK_H);
        walk = new Command(WORDS, "walk", view.walkthrough::offer);
        Preferences preferences = host.session().preferences();
        zoomToNotes = new Command(WORDS, "zoom-to-notes", () -> {
                    preferences.turn(Switch.ZOOM_TO_NOTES, !preferences.isOn(Switch.ZOOM_TO_NOTES));
                    view.render();
                })
                .key(KeyEvent.VK_Z)
                .tip(WORDS.get("zoom-to-notes.tip"))
                .selected(preferences.isOn(Switch.ZOOM_TO_NOTES));

        check.tip(WORDS.get("check.tip"));

        // Both usual keys redo everywhere; the menu shows the platform's own.
        var shiftZ = Command.shortcut(KeyEvent.VK_Z, InputEvent.SHIFT_DOWN_MASK);
        var plainY = Command.shortcut(KeyEvent.VK_Y, 0);
        redo.key(SystemInfo.isWindows ? plainY : shiftZ).bindIn(view, SystemInfo.isWindows ? shiftZ : plainY);
    }

    /** @param inSight false while something else has the window */
    void render(boolean inSight) {
        Game game = game();
        boolean simple = host.session().preferences().isOn(Switch.SIMPLE_VIEW);
        boolean playable = inSight && game.isRunning() && !coach.is(Kind.WALKTHROUGH);
        boolean hintsAllowed = host.session().hints().areAllowed();
        String clockKey = switch (game.state()) {
            case READY -> "start";
            case PAUSED -> "resume";
            case RUNNING, SOLVED -> "pause";
        };
        if (!clockKey.equals(pause.getValue("state"))) {
            pause.putValue("state", clockKey);
            pause.icon(game.isVisible() ? "pause" : "play").setText(WORDS.get(clockKey));
        }
        pause.setEnabled(
                inSight && game.state() != Game.State.SOLVED && !game.help().study());
        study.setEnabled(inSight && host.session().canStudy());
        undo.setEnabled(playable && game.canUndo());
        redo.setEnabled(playable && game.canRedo());
        List.of(restart, erase, check).forEach(command -> command.setEnabled(playable));
        Stream.concat(modes.stream(), Stream.of(fill, selectAll))
                .forEach(command -> command.setEnabled(playable && !simple && !game.isAssembling()));
        // In an unchecked puzzle, Hint says why there is none.
        boolean unchecked = !game.deal().isChecked();
        hint.tip(WORDS.get(hintsAllowed ? "hint.tip" : unchecked ? "hint.unchecked" : "hint.off"))
                .setEnabled(playable && (hintsAllowed || unchecked));
        allSteps.setEnabled(playable && hintsAllowed && !simple && !game.isAssembling());
        walk.setEnabled(inSight
                && !simple
                && game.isVisible()
                && !game.isAssembling()
                && hintsAllowed
                && game.seen().publication().fog().isEmpty());
    }

    private Game game() {
        return host.session().game();
    }

    private void toggleClock() {
        if (game().isRunning()) {
            game().pause();
        } else {
            game().resume();
        }
    }

    private void askStudy() {
        Command keep = new Command(WORDS, "study.no", coach::clear);
        Command agree = new Command(WORDS, "study.yes", () -> {
            coach.clear();
            game().study();
        });
        coach.say(Advice.of(Kind.NEWS, Tone.PLAIN, WORDS.get("tip.study"), WORDS.get("study.text"), agree, keep));
    }

    private void askRestart() {
        Command keep = new Command(WORDS, "restart.no", coach::clear);
        Command agree = new Command(WORDS, "restart.yes", () -> {
            coach.clear();
            game().restart();
        });
        coach.say(Advice.of(Kind.REMARK, Tone.BAD, WORDS.get("restart.title"), WORDS.get("restart.text"), keep, agree));
    }
}
