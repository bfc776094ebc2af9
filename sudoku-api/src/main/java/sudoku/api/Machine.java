package sudoku.api;

import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Any rule about some cells, as a machine that reads their digits in order. It begins in a state, each digit takes it to
 * another or is refused, and the last state must pass a test.
 *
 * <pre>{@code
 * Machine makes24 = Machine.of(1, (product, digit) -> 24 % (product * digit) == 0 ? product * digit : null, last -> last == 24);
 * }</pre>
 *
 * <p>A state is an immutable value with {@code equals} and {@code hashCode}, such as a number, a record or a list. It
 * should remember only what later digits need, since the program visits every state: at most 200,000 for all the cells
 * together, within three seconds.
 */
public final class Machine {
    final Object start;
    final PlacedStep<Object> step;
    final Predicate<Object> end;
    private final @Nullable DecisionDiagram unrolled;

    /**
     * Reads one digit.
     *
     * @param <S> the type of the states
     */
    @FunctionalInterface
    public interface Step<S> {
        /**
         * {@return the state after a digit, or null if no digits that follow could mend it}
         * @param state the state before
         * @param digit from 1 to the board's size
         */
        @Nullable
        S next(S state, int digit);
    }

    /**
     * Reads one digit, and knows which cell it is in.
     *
     * @param <S> the type of the states
     */
    @FunctionalInterface
    public interface PlacedStep<S> {
        /**
         * {@return the state after a digit, or null if no digits that follow could mend it}
         * @param state the state before
         * @param digit from 1 to the board's size
         * @param place how many cells were read before this one
         */
        @Nullable
        S next(S state, int digit, int place);
    }

    Machine(Object start, PlacedStep<Object> step, Predicate<Object> end, @Nullable DecisionDiagram unrolled) {
        this.unrolled = unrolled;
        this.start = Objects.requireNonNull(start, "start");
        this.step = Objects.requireNonNull(step, "step");
        this.end = Objects.requireNonNull(end, "end");
    }

    /**
     * {@return a machine}
     * @param <S> the type of its states
     * @param start the state before the first cell
     * @param step gives the next state
     * @param end tells whether the state after the last cell meets the rule
     */
    public static <S> Machine of(S start, Step<S> step, Predicate<S> end) {
        return of(start, (state, digit, place) -> step.next(state, digit), end);
    }

    /**
     * {@return a machine whose step knows the place of each cell}
     * @param <S> the type of its states
     * @param start the state before the first cell
     * @param step gives the next state
     * @param end tells whether the state after the last cell meets the rule
     */
    @SuppressWarnings("unchecked") // Every state comes from start or from step.
    public static <S> Machine of(S start, PlacedStep<S> step, Predicate<S> end) {
        return new Machine(start, (PlacedStep<Object>) step, (Predicate<Object>) end, null);
    }

    /**
     * {@return a machine that tests each digit against the one before}
     * @param test given the earlier digit and the later, tells whether they go together
     */
    public static Machine neighbours(BiPredicate<Integer, Integer> test) {
        return of(0, (last, digit) -> last == 0 || test.test(last, digit) ? digit : null, last -> true);
    }

    /**
     * Tells whether digits meet the rule.
     *
     * @param digits one for each cell, in order
     * @return true if they do
     */
    public boolean allows(int... digits) {
        Object state = start;
        for (int place = 0; place < digits.length; place++) {
            state = step.next(state, digits[place], place);
            if (state == null) {
                return false;
            }
        }
        return end.test(state);
    }

    /** Returns its diagram if it was made from one, so that it is not unrolled again. */
    Object test() {
        return unrolled == null ? this : unrolled;
    }
}
