package sudoku.engine.logic.core;

import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;

/**
 * What a {@link Finding} rests on, so that a planner can ask whether it would hold without some earlier steps.
 *
 * @param cells the cells whose candidates it reads, or null if they could be any
 * @param effort how much there is to check, in about the number of cells, cases or links
 * @param again looks for the same argument once the board's candidates have changed; null if only a whole search can
 */
public record Grounds(
        @Nullable CellSet cells, int effort, @Nullable Finder again) {
    /** The effort of an argument that leaves the reader to try things out. */
    public static final int LABORIOUS = 20;

    static final Grounds UNKNOWN = new Grounds(null, 4, null);

    public boolean reads(int cell) {
        return cells == null || cells.contains(cell);
    }
}
