package sudoku.engine.logic.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudoku.engine.puzzle.Candidate;

/** Looks for one technique. A finder keeps nothing between calls. */
public interface Finder {
    /** Offers each use of the technique that has an effect, until one is taken, and tells whether one was. */
    boolean search(Board board, Predicate<Finding> take);

    /** Returns the use that a person should be shown. */
    default Optional<Finding> easiest(Board board) {
        List<Finding> first = new ArrayList<>(1);
        return search(board, first::add) ? Optional.of(first.get(0)) : Optional.empty();
    }

    /**
     * Applies the technique for grading, and tells whether it could. By default that is the very step that a hint would
     * show, since on a jigsaw one wing can spoil another, and a grade must agree with the hints. A technique whose
     * effects can be reached in any order may do more at once.
     */
    default boolean advance(Board board) {
        Optional<Finding> finding = easiest(board);
        finding.ifPresent(found -> board.apply(found.placements(), found.eliminations()));
        return finding.isPresent();
    }

    /** Strikes all that the technique rules out in this position, and tells whether there was anything. */
    default boolean applyAll(Board board) {
        List<Candidate> struck = new ArrayList<>();
        search(board, finding -> !struck.addAll(finding.eliminations()));
        board.apply(List.of(), struck);
        return !struck.isEmpty();
    }
}
