package sudoku.engine.constraint;

import java.util.Optional;

/** A condition on some cells. It keeps scratch space, and so belongs to one thread. */
public interface Constraint {
    int[] cells();

    /**
     * Strikes candidates that the condition rules out, and returns false if it finds that it cannot be met. It need not
     * find them all while more cells are open than {@link #exactUpTo} says.
     *
     * @param candidates a mask for each cell of the board, none of them empty; spoilt if the answer is false
     */
    boolean narrow(int[] candidates);

    /** Returns digits that the latest narrowing showed must be in one of the cells. */
    default int digitsHeld() {
        return 0;
    }

    /** Returns the sets of digits that the cells may have, if they all differ, are few, and that is the whole condition. */
    default Optional<DigitSets> asSets() {
        return Optional.empty();
    }

    /**
     * Returns how many cases a person must keep apart to narrow these candidates, or 0 if there is a short cut that
     * needs none, as there is for a sum.
     */
    default int cases(int[] candidates) {
        return 0;
    }

    /** Returns with how many open cells at most a narrowing leaves only candidates that some filling uses. */
    default int exactUpTo() {
        return Integer.MAX_VALUE;
    }
}
