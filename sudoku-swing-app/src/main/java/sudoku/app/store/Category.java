package sudoku.app.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Mode;
import sudoku.engine.puzzle.Level;

/** Games whose times can be compared. Level and mode are kept as ids, so that an unknown one can still be listed. */
public record Category(String variantId, String variantName, String levelId, String modeId) {
    public static Category of(Deal deal) {
        return new Category(
                deal.variant().id(),
                deal.variant().name(),
                deal.level().id(),
                deal.mode().id());
    }

    static Category read(ResultSet row, int firstColumn) throws SQLException {
        return new Category(
                row.getString(firstColumn),
                row.getString(firstColumn + 1),
                row.getString(firstColumn + 2),
                row.getString(firstColumn + 3));
    }

    public boolean isAssembled() {
        return Mode.ASSEMBLE.id().equals(modeId);
    }

    /** Returns a number that orders levels from easy to hard. */
    public int levelRank() {
        return Level.withId(levelId).map(level -> level.compareTo(Level.EASY)).orElse(Integer.MAX_VALUE);
    }
}
