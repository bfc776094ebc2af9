package sudoku.engine.game;

import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.published.Sight;

/**
 * Keeps what can be seen of a game in step with its digits. Moves are made on a board that has only the givens which
 * are lit at the start, since a player may write in any other cell. A given that comes to light covers what was there.
 */
final class Lighting {
    private final Deal deal;
    private CellSet lit = CellSet.EMPTY;
    private @Nullable Deal seen;
    private @Nullable Position played;
    private @Nullable Position shown;

    Lighting(Deal deal) {
        this.deal = deal;
    }

    Deal dealAt(Position position) {
        follow(position);
        return seen == null ? deal : seen;
    }

    Position shownAt(Position position) {
        follow(position);
        return shown == null ? position : shown;
    }

    /** Givens that are still under fog need not be found. */
    boolean isSolved(Position position) {
        return deal.isSolvedBy(position.under(deal.puzzle().givens()).digits());
    }

    private void follow(Position position) {
        if (deal.publication().fog().isEmpty() || position.equals(played)) {
            return;
        }
        CellSet nowLit = isSolved(position)
                ? deal.geometry().allCells()
                : Sight.litBy(position.digits(), deal.puzzle(), deal.publication());
        if (seen == null || !nowLit.equals(lit)) {
            seen = deal.seenWith(nowLit);
            lit = nowLit;
        }
        played = position;
        shown = position.under(seen.puzzle().givens());
    }
}
