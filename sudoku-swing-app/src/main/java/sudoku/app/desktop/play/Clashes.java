package sudoku.app.desktop.play;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.game.Game;
import sudoku.engine.puzzle.BrokenClue;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences.Switch;
import sudoku.render.paint.BoardPicture;

/** What clashes among the digits on the board. It is worked out once for a move, and not for each step of the cursor. */
final class Clashes {
    private final GameSession session;
    private @Nullable Found last;

    private record Found(Geometry geometry, Grid digits, CellSet cells, List<BrokenClue> clues) {}

    Clashes(GameSession session) {
        this.session = session;
    }

    BoardPicture mark(BoardPicture picture) {
        find().ifPresent(found -> picture.clashes(found.cells())
                .broken(found.clues().stream()
                        .map(broken -> found.geometry().markingOf(broken.clue()))
                        .toList()));
        return picture;
    }

    /** Says what a clue demands, if the digit in a cell breaks one. That may be a rule with no mark to look at. */
    Optional<Advice> tipAt(int cell) {
        BoardShape shape = session.game().geometry().shape();
        return find().stream()
                .flatMap(found -> found.clues().stream())
                .filter(broken -> broken.cells().contains(cell))
                .findFirst()
                .map(broken -> Clues.demandOf(
                        broken.clue(),
                        session.game().geometry().layout().clues(),
                        broken.cells().and(shape.neighboursOf(cell).with(cell)).stream()
                                .mapToObj(shape::cell)
                                .toList()))
                .map(demand -> Advice.of(
                        Advice.Kind.REMARK,
                        Advice.Tone.BAD,
                        PlayView.WORDS.get("clue.broken"),
                        GamePicture.say(session, demand)));
    }

    /** Returns a clash of the digit in a cell with one of its peers, if that is marked. */
    Optional<Clash> withPeerAt(int cell) {
        return find().filter(found -> !found.digits().isEmpty(cell)).flatMap(found -> {
            int digit = found.digits().get(cell);
            int twin = found.geometry()
                    .peersOf(cell)
                    .and(found.digits().cellsWith(digit))
                    .first();
            return twin < 0 ? Optional.empty() : Optional.of(new Clash(digit, cell, twin));
        });
    }

    private Optional<Found> find() {
        Game game = session.game();
        if (!game.isRunning() || !session.preferences().isOn(Switch.SHOW_CLASHES)) {
            return Optional.empty();
        }
        Geometry geometry = game.geometry();
        Grid digits = game.position().digits();
        if (last == null || !last.digits().equals(digits) || !last.geometry().equals(geometry)) {
            last = new Found(geometry, digits, Clash.cells(geometry, digits), BrokenClue.all(geometry, digits));
        }
        return Optional.of(last);
    }
}
