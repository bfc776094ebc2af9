package sudoku.play.input;

import java.util.function.IntUnaryOperator;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Game;

/** Keeps a note out of the cells whose peers hold its digit already. A note that is there can always be taken out. */
public record NoteGuard(Game game, int digit, IntUnaryOperator notes) {
    /** Returns those of some cells in which the note may be toggled. */
    public CellSet allowedIn(CellSet cells) {
        return CellSet.of(cells.stream()
                .filter(cell -> game.position().digits().isEmpty(cell))
                .filter(cell -> Digits.contains(notes.applyAsInt(cell), digit)
                        || twinsOf(cell).isEmpty())
                .toArray());
    }

    /** Returns the cells whose digits keep the note out of some empty cells. */
    public CellSet blamedFor(CellSet cells) {
        return cells.and(game.position().digits().cellsWith(0)).stream()
                .mapToObj(this::twinsOf)
                .reduce(CellSet.EMPTY, CellSet::or);
    }

    private CellSet twinsOf(int cell) {
        return game.geometry().peersOf(cell).and(game.position().digits().cellsWith(digit));
    }
}
