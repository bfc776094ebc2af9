package sudoku.engine.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Looks for one technique. A finder keeps nothing between calls. */
interface Finder {
    /** Offers each use of the technique that has an effect, until one is taken, and tells whether one was. */
    boolean search(Board board, Predicate<Finding> take);

    /** Returns the use that a person should be shown. */
    default Optional<Finding> easiest(Board board) {
        List<Finding> first = new ArrayList<>(1);
        return search(board, first::add) ? Optional.of(first.get(0)) : Optional.empty();
    }

    /** Applies the technique at least once if it can be applied, as quickly as possible, and tells whether it could. */
    default boolean advance(Board board) {
        List<Finding> all = new ArrayList<>();
        search(board, finding -> !all.add(finding));
        for (Finding finding : all) {
            board.apply(finding.placements(), finding.eliminations());
        }
        return !all.isEmpty();
    }
}
