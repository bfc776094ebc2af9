package sudoku.engine.constraint;

/**
 * Answers exactly for a constraint and the peers among its cells, so that what the techniques can do does not depend
 * on the solver's short cuts. A cell may have no candidates. It belongs to one thread.
 */
public interface Fillings {
    static Fillings of(Constraint constraint, BoardContext context) {
        if (constraint instanceof Relation pair) {
            return pair::narrow;
        }
        return constraint instanceof Sum sum && CageFillings.suits(sum, context)
                ? new CageFillings(sum, context.combinations())
                : new TriedFillings(constraint, context);
    }

    /** Strikes the candidates that no filling uses, and returns false if there is no filling. */
    boolean narrow(int[] candidates);

    /** Tells whether there is a filling, and spoils the candidates. */
    default boolean exist(int[] candidates) {
        return narrow(candidates);
    }
}
