package sudoku.engine.constraint;

import java.util.Optional;

/**
 * Answers exactly for a constraint and the peers among its cells, so that what the techniques can do does not depend
 * on the solver's short cuts. A cell may have no candidates. It belongs to one thread.
 */
public interface Fillings {
    static Fillings of(Constraint constraint, BoardContext context) {
        if (constraint instanceof Relation pair) {
            return pair::narrow;
        }
        // Grades are frozen, and runs were released with the trial's limit on tries.
        Optional<DigitSets> sets = constraint instanceof Sum ? constraint.asSets() : Optional.empty();
        return sets.isPresent()
                ? new OneOfSets(constraint.cells(), sets.get(), context.size())
                : new TriedFillings(constraint, context);
    }

    /** Strikes the candidates that no filling uses, and returns false if there is no filling. */
    boolean narrow(int[] candidates);

    /** Tells whether there is a filling, and spoils the candidates. */
    default boolean exist(int[] candidates) {
        return narrow(candidates);
    }
}
