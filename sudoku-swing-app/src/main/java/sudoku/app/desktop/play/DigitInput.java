package sudoku.app.desktop.play;

import java.awt.event.KeyEvent;
import java.util.function.IntUnaryOperator;
import sudoku.app.desktop.board.BoardKey;
import sudoku.app.desktop.board.BoardTyping;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.Selection;
import sudoku.app.desktop.play.Advice.Kind;
import sudoku.app.desktop.play.Advice.Tone;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Edits;
import sudoku.engine.game.Game;
import sudoku.engine.game.Position;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;
import sudoku.play.input.NoteGuard;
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
        return isOpen() && typing.offer(event, digit -> digit(digit, shifted && !isSimple() ? mode.shifted() : mode));
    }

    /** Several selected cells always get a note, since one digit is seldom right for them all. */
    void digit(int digit, InputMode mode) {
        Selection selection = board.selection();
        if (digit > session.game().puzzle().size() || isRefused(mode)) {
            return;
        }
        Position position = session.game().position();
        CellSet cells = switch (mode) {
            case DIGITS -> selection.isSeveral() ? roomForNote(digit, position::notesAt) : selection.cells();
            case NOTES -> roomForNote(digit, position::notesAt);
            case CORNERS -> roomForNote(digit, position.markup()::cornersAt);
            case COLOURS, NOTE_COLOURS -> selection.cells();
        };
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

    /** Returns the selected cells that may take a note. If clashes leave none, the board shows why. */
    private CellSet roomForNote(int digit, IntUnaryOperator notes) {
        CellSet selected = board.selection().cells();
        if (!session.preferences().isOn(Switch.REFUSE_CLASHING_NOTES)) {
            return selected;
        }
        NoteGuard guard = new NoteGuard(session.game(), digit, notes);
        CellSet allowed = guard.allowedIn(selected);
        CellSet blamed = guard.blamedFor(selected);
        if (allowed.isEmpty() && !blamed.isEmpty()) {
            Message why = WORDS.message(
                    "note.refused.text",
                    new Digit(digit),
                    session.game().geometry().namesOf(blamed));
            coach.say(Advice.of(Kind.REMARK, Tone.PLAIN, WORDS.get("note.refused"), GamePicture.say(session, why))
                    .marking(picture -> picture.focus(blamed)));
        }
        return allowed;
    }

    private boolean isSimple() {
        return session.preferences().isOn(Switch.SIMPLE_VIEW);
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
            String cell = session.preferences().cellNames().of(game.geometry().nameOf(selection.cursor()));
            String text = GamePicture.say(session, WORDS.message(isSimple() ? "simple.given.text" : "given.text"));
            coach.say(Advice.of(
                    Kind.REMARK, Tone.PLAIN, WORDS.get(isSimple() ? "simple.given" : "given.title", cell), text));
        }
        return given;
    }
}
