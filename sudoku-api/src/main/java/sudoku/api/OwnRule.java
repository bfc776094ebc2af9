package sudoku.api;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A rule that a plugin invents: its words, the machines that test it, and the figures that show it. It is an immutable
 * value, and each method returns a changed copy. {@link Clue#of(OwnRule)} makes a clue of it.
 *
 * <pre>{@code
 * board.clue(Clue.of(OwnRule.named(Phrase.of("product cage"), Phrase.of("multiply to 24"))
 *         .on(cells, makes24)
 *         .drawn(Figure.outline(cells, "24×"))));
 * }</pre>
 */
public final class OwnRule {
    private static final int LONGEST_DEMAND = 200;
    private static final int MOST_FIGURES = 200;
    private static final int MOST_PARTS = 5000;

    private final Phrase name;
    private final Phrase demand;
    private final List<Part> parts;
    private final List<Figure> figures;
    private final boolean differing;
    private final boolean everywhere;

    /**
     * Cells and the machine that reads them, which in a layout has become a diagram.
     */
    public static final class Part {
        final Object test;
        private final List<Cell> cells;

        Part(List<Cell> cells, Object test) {
            this.cells = List.copyOf(cells);
            this.test = Objects.requireNonNull(test, "machine");
        }

        /** {@return the cells, unmodifiable, in the order in which they are read} */
        public List<Cell> cells() {
            return cells;
        }

        /** {@return the diagram, if the clue is in a layout} */
        public Optional<DecisionDiagram> diagram() {
            return test instanceof DecisionDiagram diagram ? Optional.of(diagram) : Optional.empty();
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Part part && cells.equals(part.cells) && test.equals(part.test);
        }

        @Override
        public int hashCode() {
            return Objects.hash(cells, test);
        }
    }

    private OwnRule(
            Phrase name, Phrase demand, List<Part> parts, List<Figure> figures, boolean differing, boolean everywhere) {
        this.name = name;
        this.demand = demand;
        this.parts = List.copyOf(parts);
        this.figures = List.copyOf(figures);
        this.differing = differing;
        this.everywhere = everywhere;
        LayoutCheck.require(
                parts.size() <= MOST_PARTS, "The rule %s has more than %s groups of cells", this, MOST_PARTS);
        LayoutCheck.require(
                !(differing && everywhere),
                "The rule %s is about the whole board, so it cannot be differing: use the layout's differ",
                this);
    }

    /**
     * {@return a rule with words, and no cells yet}
     * @param name what it is called, with no article, such as "product cage": at most 60 characters
     * @param demand what completes "A1 and A2 must ...", such as "multiply to 24": at most 200 characters
     */
    public static OwnRule named(Phrase name, Phrase demand) {
        name.texts()
                .values()
                .forEach(text -> LayoutCheck.requireLine(text, "rule", "name", LayoutCheck.MAX_NAME_LENGTH));
        demand.texts().values().forEach(text -> LayoutCheck.requireLine(text, "rule", "demand", LONGEST_DEMAND));
        return new OwnRule(name, demand, List.of(), List.of(), false, false);
    }

    /**
     * {@return this rule with a machine that some cells must pass} Call it again to add more: several small machines
     * often do what one large one cannot.
     *
     * @param cells at least one, and none twice, in the order in which the machine reads them
     * @param machine the test
     */
    public OwnRule on(List<Cell> cells, Machine machine) {
        return adding(List.of(cells), machine, false);
    }

    /**
     * {@return this rule with a machine that each of many groups must pass, all over the board} Such a rule belongs to
     * no cell and needs no mark, and a hint speaks of one group at a time. It cannot also use {@link #on} or
     * {@link #differing}.
     *
     * @param groups the cells of each group, such as each two side neighbours: at most 5,000 groups in all
     * @param machine the test
     */
    public OwnRule everywhere(List<List<Cell>> groups, Machine machine) {
        return adding(groups, machine, true);
    }

    /**
     * {@return this rule with more figures, which are drawn in order}
     * @param more at most 200 in all
     */
    public OwnRule drawn(Figure... more) {
        List<Figure> all = joined(figures, List.of(more));
        LayoutCheck.require(all.size() <= MOST_FIGURES, "The rule %s has more than %s figures", this, MOST_FIGURES);
        return new OwnRule(name, demand, parts, all, differing, everywhere);
    }

    /** {@return this rule, in whose cells no digit may repeat either} That is quicker than a machine that says so. */
    public OwnRule differing() {
        return new OwnRule(name, demand, parts, figures, true, everywhere);
    }

    /** {@return what it is called} */
    public Phrase name() {
        return name;
    }

    /** {@return what it demands} */
    public Phrase demand() {
        return demand;
    }

    /** {@return its machines with their cells, unmodifiable} */
    public List<Part> parts() {
        return parts;
    }

    /** {@return its figures, unmodifiable} */
    public List<Figure> figures() {
        return figures;
    }

    /** {@return whether no digit may repeat in its cells} */
    public boolean isDiffering() {
        return differing;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OwnRule rule && contents().equals(rule.contents());
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, demand);
    }

    @Override
    public String toString() {
        return "\"" + name + '"';
    }

    OwnRule with(List<Part> others) {
        return new OwnRule(name, demand, others, figures, differing, everywhere);
    }

    List<Cell> cells() {
        return everywhere
                ? List.of()
                : parts.stream().flatMap(part -> part.cells.stream()).distinct().toList();
    }

    private OwnRule adding(List<List<Cell>> groups, Machine machine, boolean allOver) {
        LayoutCheck.require(
                parts.isEmpty() || allOver == everywhere,
                "The rule %s uses both on and everywhere: make it two rules",
                this);
        List<Part> more =
                groups.stream().map(cells -> new Part(cells, machine.test())).toList();
        return new OwnRule(name, demand, joined(parts, more), figures, differing, allOver);
    }

    private List<Object> contents() {
        return List.of(name, demand, parts, figures, differing, everywhere);
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
