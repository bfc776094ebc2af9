package sudoku.app.desktop.play;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.Selection;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.board.Symbols;
import sudoku.engine.game.Game;
import sudoku.engine.game.Position;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences.Switch;
import sudoku.render.paint.BoardPicture;

/** Describes the open game for the painter. */
final class GamePicture {
    private GamePicture() {}

    /** Returns the puzzle alone. */
    static BoardPicture plain(GameSession session) {
        Puzzle puzzle = session.game().puzzle();
        boolean tinted = session.preferences().isOn(Switch.TINT_REGIONS);
        BoardPicture picture = tinted ? BoardPicture.tinted(puzzle) : BoardPicture.of(puzzle);
        if (session.preferences().isOn(Switch.TINT_CAGES)) {
            picture.cagesTinted(puzzle.geometry());
        }
        picture.published(session.game().seen().publication())
                .cellNames(session.preferences().cellNames())
                .symbols(symbolsOf(session));
        return SimpleWords.namesNoCells(session) ? picture : picture.labelled();
    }

    static Symbols symbolsOf(GameSession session) {
        return session.game().deal().symbols(session.preferences().symbols());
    }

    /** Returns a sentence that calls the digits and the cells what the board shows them as. */
    static String say(GameSession session, Message sentence) {
        return Words.say(worded(session, sentence));
    }

    static Message worded(GameSession session, Message sentence) {
        return symbolsOf(session).wording(session.preferences().cellNames().wording(sentence));
    }

    /** @param chosen a digit to highlight in place of the cursor's, or 0 */
    static BoardPicture inPlay(GameSession session, BoardView board, int chosen) {
        Game game = session.game();
        Position position = game.position();
        BoardPicture picture = plain(session)
                .digits(position.digits())
                .notes(position::notesAt)
                .markup(position.markup());
        if (!game.isRunning()) {
            return picture;
        }
        // Among notes, an elimination shows by its absence.
        picture.struck(cell -> position.notesAt(cell) == 0 ? position.stillStruckAt(game.geometry(), cell) : 0);

        Selection selection = board.selection();
        int digit = chosen != 0 || selection.isSeveral()
                ? chosen
                : position.digits().get(selection.cursor());
        boolean showsPlaces = digit != 0 && session.preferences().isOn(Switch.SHOW_PLACES);
        if (!selection.isSeveral() && !showsPlaces) {
            picture.band(game.geometry().peersOf(selection.cursor()));
        }
        picture.sameDigit(digit)
                .candidates(
                        showsPlaces ? cellsWhose(game, open -> Digits.contains(open, digit)) : CellSet.EMPTY,
                        session.preferences().isOn(Switch.SHOW_PAIRS)
                                ? cellsWhose(game, open -> Digits.count(open) == 2)
                                : CellSet.EMPTY);
        return board.withSelection(picture);
    }

    private static CellSet cellsWhose(Game game, IntPredicate candidates) {
        return CellSet.where(
                game.geometry().cellCount(),
                cell -> candidates.test(game.position().openAt(game.geometry(), cell)));
    }

    static String say(GameSession session, List<Message> lines) {
        return lines.stream().map(line -> say(session, line)).collect(Collectors.joining("\n"));
    }
}
