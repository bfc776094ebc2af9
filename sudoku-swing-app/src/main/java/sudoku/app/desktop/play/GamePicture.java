package sudoku.app.desktop.play;

import sudoku.app.desktop.board.BoardView;
import sudoku.app.desktop.board.Selection;
import sudoku.app.paint.BoardPicture;
import sudoku.app.play.GameSession;
import sudoku.app.play.Preferences.Switch;
import sudoku.engine.game.Game;
import sudoku.engine.game.Position;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Puzzle;

/** Describes the open game for the painter. */
final class GamePicture {
    private GamePicture() {}

    /** Returns the puzzle alone. */
    static BoardPicture plain(GameSession session) {
        Puzzle puzzle = session.game().puzzle();
        boolean tinted = session.preferences().isOn(Switch.TINT_REGIONS);
        return (tinted ? BoardPicture.tinted(puzzle) : BoardPicture.of(puzzle)).labelled();
    }

    static BoardPicture inPlay(GameSession session, BoardView board) {
        Game game = session.game();
        Position position = game.position();
        BoardPicture picture = plain(session).digits(position.digits()).notes(position::notesAt);
        if (!game.isRunning()) {
            return picture;
        }
        // Among notes, an elimination shows by its absence.
        picture.struck(cell -> position.notesAt(cell) == 0 ? position.stillStruckAt(game.geometry(), cell) : 0);
        if (session.preferences().isOn(Switch.SHOW_CLASHES)) {
            picture.clashes(Clash.cells(game.geometry(), position.digits()));
        }
        Selection selection = board.selection();
        if (!selection.isSeveral()) {
            picture.band(game.geometry().peersOf(selection.cursor()))
                    .sameDigit(position.digits().get(selection.cursor()));
        }
        return board.withSelection(picture);
    }
}
