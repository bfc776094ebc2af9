package sudoku.app.desktop.play;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.app.desktop.kit.Command;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.app.desktop.play.Advice.Tone;
import sudoku.engine.game.Game;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Level;
import sudoku.engine.text.Digit;
import sudoku.engine.tutor.Hint;
import sudoku.play.config.Words;
import sudoku.play.session.GameSession;
import sudoku.play.session.Hints;
import sudoku.play.session.Preferences.Switch;

/**
 * Cuts advice down to a few words for the simple view, and leaves the rest to the marks on the board. A screen reader is
 * still told all of it.
 */
record SimpleWords(GameSession session) {
    private static final Words WORDS = PlayView.WORDS;
    private static final Pattern CELL_NAME = Pattern.compile("\\b(?:[A-Y]|r\\d+c)\\d+\\b");

    boolean isOn() {
        return session.preferences().isOn(Switch.SIMPLE_VIEW);
    }

    /** Tells whether every hint can be told without naming a cell, so that the board needs no letters and numbers. */
    static boolean namesNoCells(GameSession session) {
        Game game = session.game();
        return session.preferences().isOn(Switch.SIMPLE_VIEW)
                && game.deal().level().compareTo(Level.EASY) <= 0
                && !game.geometry().hasClues();
    }

    Advice shorten(Advice advice) {
        if (!isOn()) {
            return advice;
        }
        List<Command> buttons = advice.buttons();
        List<Command> main = buttons.subList(Math.max(0, buttons.size() - 1), buttons.size());
        if (advice.tone() == Tone.WON) {
            return advice.worded(WORDS.get("simple.solved"), "", main);
        }
        Optional<Step> single = session.hints()
                .shown()
                .map(Hints.Shown::hint)
                .filter(hint -> advice.kind() == Kind.HINT && hint instanceof Hint.Next)
                .map(hint -> ((Hint.Next) hint).step())
                .filter(step -> step.technique().isSingle());
        if (single.isPresent() && !main.isEmpty()) {
            return ofSingle(advice, single.get(), main.get(0));
        }
        boolean namesWrongCells = advice.kind() == Kind.REMARK
                && advice.tone() == Tone.BAD
                && CELL_NAME.matcher(advice.text()).find();
        return namesWrongCells ? advice.worded(WORDS.get("simple.wrong"), WORDS.get("simple.marked"), main) : advice;
    }

    private Advice ofSingle(Advice advice, Step step, Command main) {
        boolean explained = session.hints().shown().orElseThrow().stage() == Hints.Stage.EXPLAINED;
        Digit digit = new Digit(step.placements().get(0).digit());
        String title =
                explained ? GamePicture.say(session, WORDS.message("simple.place", digit)) : WORDS.get("simple.look");
        main.setText(WORDS.get(explained ? "simple.put" : "simple.show"));
        return advice.worded(title, "", List.of(main));
    }
}
