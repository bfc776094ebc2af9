package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;

/**
 * How f-puzzles spells a kind of clue. Where the cells go follows from the kind's pattern.
 *
 * @param values the texts of an item's "value" by which this kind is told from others with the same key, of which the
 *     first is written; with none, that is the clue's number
 * @param colour that of a line which is drawn as well, since f-puzzles shows the key only with an add-on; or empty
 * @param caption what is written on that line before the clue's number; or empty for no such text
 * @param listed whether it has {@code cells} where its pattern would not: the circle of an arrow, or single cells in a list
 */
public record Link(String key, List<String> values, String colour, String caption, boolean listed) {
    /** The key of a clue that stands in its cell's own entry of the grid. */
    public static final String IN_THE_GRID = "givenPencilMarks";

    static Optional<Link> key(String key, String... values) {
        return Optional.of(new Link(key, List.of(values), "", "", false));
    }

    static Optional<Link> drawn(String key, String colour, String caption, String... values) {
        return Optional.of(new Link(key, List.of(values), colour, caption, false));
    }

    static Optional<Link> listing(String key, String... values) {
        return Optional.of(new Link(key, List.of(values), "", "", true));
    }
}
