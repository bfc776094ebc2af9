package sudoku.api;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is particular to a clue made by {@link Clue#custom}. In a layout it is a diagram, and runs no plugin's code. */
public final class CustomRule {
    static final int MAX_ENTRIES = 1 << 16;

    private final String name;
    private final ClueShape shape;
    private final Predicate<int[]> test;
    private final @Nullable DecisionDiagram diagram;

    CustomRule(String name, ClueShape shape, Predicate<int[]> test, @Nullable DecisionDiagram diagram) {
        LayoutCheck.requireName(name, "custom clue");
        this.name = name;
        this.shape = Objects.requireNonNull(shape, "shape");
        this.test = Objects.requireNonNull(test, "test");
        this.diagram = diagram;
    }

    /** {@return what hints call the clue} */
    public String name() {
        return name;
    }

    /** {@return how the clue is drawn} */
    public ClueShape shape() {
        return shape;
    }

    /**
     * Tells whether digits meet the rule.
     *
     * @param digits one for each cell of the clue, in order
     * @return true if they do
     */
    public boolean allows(int... digits) {
        return test.test(digits.clone());
    }

    /** {@return the number of digits that the table was made for, or 0 if the clue is in no layout yet} */
    public int size() {
        return diagram == null ? 0 : diagram.size();
    }

    /** {@return the diagram, if the clue is in a layout} */
    public Optional<DecisionDiagram> diagram() {
        return Optional.ofNullable(diagram);
    }

    /** Returns a machine whose state is all the digits so far, written as one number. */
    Machine machine(int cellCount, int size) {
        return Machine.of(0, (entry, digit) -> entry * size + digit - 1, entry -> {
            int[] digits = new int[cellCount];
            for (int i = cellCount - 1, rest = entry; i >= 0; i--, rest /= size) {
                digits[i] = rest % size + 1;
            }
            return test.test(digits);
        });
    }

    CustomRule with(DecisionDiagram unrolled) {
        return new CustomRule(name, shape, unrolled::allows, unrolled);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CustomRule rule
                && name.equals(rule.name)
                && shape == rule.shape
                && (diagram == null ? test.equals(rule.test) : diagram.equals(rule.diagram));
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, shape.name());
    }

    @Override
    public String toString() {
        return '"' + name + '"';
    }
}
