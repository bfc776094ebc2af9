package sudoku.play.store;

import sudoku.engine.game.Deal;
import sudoku.engine.game.Mode;
import sudoku.engine.puzzle.Level;

/** Games whose times can be compared. Level and mode are kept as ids, so that an unknown one can still be listed. */
public record Category(String variantId, String variantName, String levelId, String modeId) {
    /** One column for all four, since fetching text is what makes a list of thousands of games slow. */
    static final String COLUMN = "concat_ws(char(10), variant_id, level, mode, variant_name)";

    public static Category of(Deal deal) {
        return new Category(
                deal.variant().id(),
                deal.variant().name(),
                deal.level().id(),
                deal.mode().id());
    }

    /** Reads what {@link #COLUMN} selected. */
    static Category parse(String joined) {
        String[] parts = joined.split("\n", 4);
        return new Category(parts[0], parts[3], parts[1], parts[2]);
    }

    public boolean isAssembled() {
        return Mode.ASSEMBLE.id().equals(modeId);
    }

    /** Returns a number that orders levels from easy to hard. */
    public int levelRank() {
        return Level.withId(levelId).map(level -> level.compareTo(Level.EASY)).orElse(Integer.MAX_VALUE);
    }
}
