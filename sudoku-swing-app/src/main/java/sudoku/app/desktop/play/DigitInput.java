package sudoku.app.desktop.play;

import java.awt.event.KeyEvent;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.board.BoardTyping;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.Selection;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.app.desktop.play.Advice.Tone;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.play.config.Words;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences.Switch;

/** Turns number keys, the pad's digits and erasures on the selected cells into moves. */
final class DigitInput {
    private static final Words WORDS = PlayView.WORDS;

    private final GameSession session;
    private final BoardView board;
    private final Coach coach;
    private final BoardTyping typing;

    DigitInput(GameSession session, BoardView board, Coach coach, BoardTyping typing) {
        this.session = session;
        this.board = board;
        this.coach = coach;
        this.typing = typing;
    }

    /** Must see each key first. Tells whether it used the key up. */
    boolean keyPressed(KeyEvent event, InputMode mode) {
        boolean shifted = BoardKey.of(event).orElse(null) instanceof BoardKey.Digit digit && digit.shifted();
        return isOpen() && typing.offer(event, digit -> digit(digit, shifted ? mode.shifted() : mode));
    }

    /** Several selected cells always get a note, since one digit is seldom right for them all. */
    void digit(int digit, InputMode mode) {
        Selection selection = board.selection();
        if (digit > session.game().puzzle().size() || isRefused(mode)) {
            return;
        }
        CellSet cells = selection.cells();
        session.game()
                .play(
                        switch (mode) {
                            case DIGITS ->
                                selection.isSeveral()
                                        ? Edits.toggleNote(cells, digit)
                                        : Edits.enter(
                                                selection.cursor(),
                                                digit,
                                                session.preferences().isOn(Switch.TIDY_NOTES));
                            case NOTES -> Edits.toggleNote(cells, digit);
                            case CORNERS -> Edits.toggleCorner(cells, digit);
                            case COLOURS -> Edits.toggleColour(cells, digit);
                            case NOTE_COLOURS -> Edits.recolourNote(cells, digit);
                        });
    }

    /** Does as {@link #digit}, but takes out a digit that is there already, since a pointer has no Delete key. */
    void toggle(int digit, InputMode mode) {
        Selection selection = board.selection();
        if (mode == InputMode.DIGITS
                && !selection.isSeveral()
                && session.game().position().digits().get(selection.cursor()) == digit) {
            erase(mode);
        } else {
            digit(digit, mode);
        }
    }

    void erase(InputMode mode) {
        CellSet cells = board.selection().cells();
        if (!isRefused(mode)) {
            session.game().play(mode.paints() ? Edits.clearColours(cells) : Edits.clear(cells));
        }
    }

    /** Tells whether the board can be written on. */
    boolean isOpen() {
        return session.game().isRunning() && !session.game().isAssembling() && !coach.is(Kind.WALKTHROUGH);
    }

    private boolean isRefused(InputMode mode) {
        if (!isOpen()) {
            return true;
        }
        Game game = session.game();
        Selection selection = board.selection();
        board.revealCursor();
        boolean given =
                !mode.paints() && !selection.isSeveral() && game.puzzle().isGiven(selection.cursor());
        if (given && !coach.is(Kind.HINT)) {
            String cell = game.geometry().nameOf(selection.cursor());
            coach.say(Advice.of(Kind.REMARK, Tone.PLAIN, WORDS.get("given.title", cell), WORDS.get("given.text")));
        }
        return given;
    }
}
