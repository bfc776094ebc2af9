package sudoku.api;

import static sudoku.api.CellPattern.AREA;
import static sudoku.api.CellPattern.BLOCK;
import static sudoku.api.CellPattern.BRANCH;
import static sudoku.api.CellPattern.CELL;
import static sudoku.api.CellPattern.HALVES;
import static sudoku.api.CellPattern.LOOP;
import static sudoku.api.CellPattern.NONE;
import static sudoku.api.CellPattern.PAIR;
import static sudoku.api.CellPattern.PATH;
import static sudoku.api.CellPattern.RAY;
import static sudoku.api.CellPattern.WHOLE_LINE;
import static sudoku.api.ClueForm.on;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A rule about particular cells that is drawn on the board, as an immutable value. Whether it fits a board is checked
 * by {@link Layout.Builder#clue}.
 */
public final class Clue {
    /** The kinds of clue, each named after its factory. Later versions may add kinds. */
    public enum Kind {
        /** Made by {@link Clue#cage(int, List)}. */
        CAGE(on(AREA).differing().numbered(0, 1, ClueForm::sumOfDifferentDigits)),
        /** Made by {@link Clue#sum}. */
        SUM(on(RAY).numbered(ClueForm::anySum)),
        /** Made by {@link Clue#sandwich}. */
        SANDWICH(on(WHOLE_LINE).numbered(ClueForm::sandwichSum)),
        /** Made by {@link Clue#thermo}. */
        THERMO(on(PATH).differing()),
        /** Made by {@link Clue#arrow}. */
        ARROW(on(PATH)),
        /** Made by {@link Clue#renban}. */
        RENBAN(on(PATH).differing()),
        /** Made by {@link Clue#palindrome}. */
        PALINDROME(on(PATH)),
        /** Made by {@link Clue#whisper}. */
        WHISPER(on(LOOP).numbered(ClueForm::difference)),
        /** Made by {@link Clue#white}. */
        WHITE(on(PAIR)),
        /** Made by {@link Clue#black}. */
        BLACK(on(PAIR)),
        /** Made by {@link Clue#x}. */
        X(on(PAIR)),
        /** Made by {@link Clue#v}. */
        V(on(PAIR)),
        /** Made by {@link Clue#greater}. */
        GREATER(on(PAIR)),
        /** Made by {@link Clue#even}. */
        EVEN(on(CELL)),
        /** Made by {@link Clue#odd}. */
        ODD(on(CELL)),
        /** Made by {@link Clue#unmarked} of {@link #WHITE}. */
        UNMARKED_WHITE(on(NONE)),
        /** Made by {@link Clue#unmarked} of {@link #BLACK}. */
        UNMARKED_BLACK(on(NONE)),
        /** Made by {@link Clue#unmarked} of {@link #X}. */
        UNMARKED_X(on(NONE)),
        /** Made by {@link Clue#unmarked} of {@link #V}. */
        UNMARKED_V(on(NONE)),
        /** Made by {@link Clue#custom}. */
        CUSTOM(on(AREA)),
        /** Made by {@link MoreClues#between}. */
        BETWEEN(on(PATH)),
        /** Made by {@link MoreClues#quad}. */
        QUAD(on(BLOCK).numbered(1, 4, ClueForm::digit)),
        /** Made by {@link MoreClues#total}. */
        TOTAL(on(AREA).numbered(ClueForm::anySum)),
        /** Made by {@link MoreClues#regionSum}. */
        REGIONSUM(on(PATH)),
        /** Made by {@link MoreClues#doubleArrow}. */
        DOUBLEARROW(on(PATH)),
        /** Made by {@link MoreClues#zipper}. */
        ZIPPER(on(PATH)),
        /** Made by {@link MoreClues#nabner}. */
        NABNER(on(PATH).differing()),
        /** Made by {@link MoreClues#entropic}. */
        ENTROPIC(on(LOOP)),
        /** Made by {@link MoreClues#modular}. */
        MODULAR(on(LOOP).numbered(ClueForm::aboveOne)),
        /** Made by {@link MoreClues#pill}. */
        PILL(on(BRANCH).numbered(ClueForm::figuresOfAPill)),
        /** Made by {@link MoreClues#clones}. */
        CLONE(on(HALVES)),
        /** Made by {@link MoreClues#columnIndex}. */
        INDEX_COLUMN(on(CELL)),
        /** Made by {@link MoreClues#rowIndex}. */
        INDEX_ROW(on(CELL)),
        /** Made by {@link MoreClues#xSum}. */
        XSUM(on(WHOLE_LINE).numbered(ClueForm::xSum)),
        /** Made by {@link MoreClues#skyscraper}. */
        SKYSCRAPER(on(WHOLE_LINE).numbered(ClueForm::digit)),
        /** Made by {@link MoreClues#difference}. */
        DIFFERENCE(on(PAIR).numbered(ClueForm::difference)),
        /** Made by {@link MoreClues#ratio}. */
        RATIO(on(PAIR).numbered(ClueForm::aboveOne)),
        /** Made by {@link MoreClues#only}. */
        ONLY(on(CELL).numbered(1, Layout.MAX_SIZE, ClueForm::digit)),
        /** Made by {@link Clue#of(OwnRule)}. */
        RULE(on(AREA)),
        ;

        @SuppressWarnings("ImmutableEnumChecker") // Its range is a pure function.
        final ClueForm form;

        Kind(ClueForm form) {
            this.form = form;
        }

        /** {@return how the cells of such a clue must lie} */
        public CellPattern pattern() {
            return form.pattern();
        }

        /** {@return whether such a clue has a rule that a plugin wrote} */
        public boolean isPluginRule() {
            return this == CUSTOM || this == RULE;
        }

        /** {@return how many numbers such a clue can have} */
        public int mostNumbers() {
            return form.mostNumbers();
        }

        /**
         * {@return the numbers, rising, that such a clue can have}
         * @param cellCount how many cells it has
         * @param size how many digits the board has
         */
        public List<Integer> numbersFor(int cellCount, int size) {
            return form.range().of(cellCount, size).rising();
        }
    }

    private static final int MOST_CELLS_NAMED = 12;

    private final Kind kind;
    private final List<Integer> numbers;
    private final List<Cell> cells;

    /** A {@link CustomRule} or an {@link OwnRule}. */
    private final @Nullable Object rule;

    private final boolean droppable;

    private Clue(Kind kind, List<Integer> numbers, List<Cell> cells, @Nullable Object rule, boolean droppable) {
        this.rule = rule;
        this.droppable = droppable;
        this.kind = kind;
        this.numbers = List.copyOf(numbers);
        this.cells = List.copyOf(cells);
    }

    /**
     * Returns a clue of any built-in kind.
     *
     * @param kind any but {@link Kind#CUSTOM} and {@link Kind#RULE}
     * @param numbers as many as the kind takes
     * @param cells in the kind's pattern
     * @return the clue
     */
    public static Clue of(Kind kind, List<Integer> numbers, List<Cell> cells) {
        LayoutCheck.require(!kind.isPluginRule(), "A clue of the kind %s needs its rule", kind);
        return new Clue(kind, numbers, cells, null, false);
    }

    /**
     * Returns a clue with a rule of your own. When it is added to a layout its machines become diagrams, and those are
     * what is kept and saved. The diagrams of a layout have at most 250,000 entries, which are nodes times digits.
     *
     * @param rule its words, machines and figures
     * @return the clue
     */
    public static Clue of(OwnRule rule) {
        return new Clue(Kind.RULE, List.of(), rule.cells(), rule, false);
    }

    /**
     * Returns a cage whose digits differ and have a sum.
     *
     * @param sum what they add up to
     * @param cells at least one cell
     * @return the clue
     */
    public static Clue cage(int sum, List<Cell> cells) {
        return of(Kind.CAGE, List.of(sum), cells);
    }

    /**
     * Returns a cage whose digits only differ.
     *
     * @param cells at least one cell
     * @return the clue
     */
    public static Clue cage(List<Cell> cells) {
        return plain(Kind.CAGE, cells);
    }

    /**
     * Returns a total outside the board, whose digits may repeat.
     *
     * @param total what they add up to
     * @param cells a straight or diagonal run, starting at the edge where the total is drawn
     * @return the clue
     */
    public static Clue sum(int total, List<Cell> cells) {
        return of(Kind.SUM, List.of(total), cells);
    }

    /**
     * Returns the sum of the digits between the lowest and the highest of a row or a column.
     *
     * @param sum what they add up to, which is 0 if those two are neighbours
     * @param cells the whole row or column, starting at the edge where the sum is drawn
     * @return the clue
     */
    public static Clue sandwich(int sum, List<Cell> cells) {
        return of(Kind.SANDWICH, List.of(sum), cells);
    }

    /**
     * Returns a thermometer, whose digits rise from the first cell.
     *
     * @param cells at least two cells, each touching the last at a side or a corner
     * @return the clue
     */
    public static Clue thermo(List<Cell> cells) {
        return plain(Kind.THERMO, cells);
    }

    /**
     * Returns an arrow, whose first digit is the sum of the others.
     *
     * @param cells at least two cells, each touching the last at a side or a corner
     * @return the clue
     */
    public static Clue arrow(List<Cell> cells) {
        return plain(Kind.ARROW, cells);
    }

    /**
     * Returns a line whose digits differ, and are consecutive in some order.
     *
     * @param cells at least two cells, each touching the last at a side or a corner
     * @return the clue
     */
    public static Clue renban(List<Cell> cells) {
        return plain(Kind.RENBAN, cells);
    }

    /**
     * Returns a line whose digits read alike both ways.
     *
     * @param cells at least two cells, each touching the last at a side or a corner
     * @return the clue
     */
    public static Clue palindrome(List<Cell> cells) {
        return plain(Kind.PALINDROME, cells);
    }

    /**
     * Returns a line on which neighbours lie far apart in value.
     *
     * @param difference the least by which they differ
     * @param cells at least two cells, each touching the last at a side or a corner; a loop names a cell again
     * @return the clue
     */
    public static Clue whisper(int difference, List<Cell> cells) {
        return of(Kind.WHISPER, List.of(difference), cells);
    }

    /**
     * Returns a white dot: the digits differ by 1.
     *
     * @param first a cell
     * @param second a cell that shares a side with it
     * @return the clue
     */
    public static Clue white(Cell first, Cell second) {
        return plain(Kind.WHITE, List.of(first, second));
    }

    /**
     * Returns a black dot: one digit is double the other.
     *
     * @param first a cell
     * @param second a cell that shares a side with it
     * @return the clue
     */
    public static Clue black(Cell first, Cell second) {
        return plain(Kind.BLACK, List.of(first, second));
    }

    /**
     * Returns an X: the digits add up to 10.
     *
     * @param first a cell
     * @param second a cell that shares a side with it
     * @return the clue
     */
    public static Clue x(Cell first, Cell second) {
        return plain(Kind.X, List.of(first, second));
    }

    /**
     * Returns a V: the digits add up to 5.
     *
     * @param first a cell
     * @param second a cell that shares a side with it
     * @return the clue
     */
    public static Clue v(Cell first, Cell second) {
        return plain(Kind.V, List.of(first, second));
    }

    /**
     * Returns a sign: the first digit is greater.
     *
     * @param first a cell
     * @param second a cell that shares a side with it
     * @return the clue
     */
    public static Clue greater(Cell first, Cell second) {
        return plain(Kind.GREATER, List.of(first, second));
    }

    /**
     * Returns the mark of an even digit.
     *
     * @param cell a cell
     * @return the clue
     */
    public static Clue even(Cell cell) {
        return plain(Kind.EVEN, List.of(cell));
    }

    /**
     * Returns the mark of an odd digit.
     *
     * @param cell a cell
     * @return the clue
     */
    public static Clue odd(Cell cell) {
        return plain(Kind.ODD, List.of(cell));
    }

    /**
     * Returns the rule that side neighbours with no mark between them do not have a relation. A dot of either colour
     * exempts a pair from both dots' relations, and an X or a V from both of theirs.
     *
     * @param mark {@link Kind#WHITE}, {@link Kind#BLACK}, {@link Kind#X} or {@link Kind#V}
     * @return the clue, which has no cells
     * @throws IllegalArgumentException for any other kind
     */
    public static Clue unmarked(Kind mark) {
        Kind kind = switch (mark) {
            case WHITE -> Kind.UNMARKED_WHITE;
            case BLACK -> Kind.UNMARKED_BLACK;
            case X -> Kind.UNMARKED_X;
            case V -> Kind.UNMARKED_V;
            default ->
                throw new IllegalArgumentException("Only a dot, an X or a V can be ruled out where it is unmarked");
        };
        return plain(kind, List.of());
    }

    /**
     * Returns a clue with a rule of your own. When it is added to a layout, the test is run on every choice of digits,
     * and the table is what is kept and saved. A table has at most 65,536 entries: five cells of nine digits, or four
     * of sixteen. Those of one layout have at most 2,097,152.
     *
     * @param name what hints call it, such as {@code "multiple of five"}: one line of at most 60 characters
     * @param shape how it is drawn
     * @param cells at least one cell
     * @param test given a digit for each cell, in order, tells whether they meet the rule
     * @return the clue
     */
    public static Clue custom(String name, ClueShape shape, List<Cell> cells, Predicate<int[]> test) {
        return new Clue(Kind.CUSTOM, List.of(), cells, new CustomRule(name, shape, test, null), false);
    }

    /** {@return an equal clue that the generator may leave out of a puzzle that can do without it} */
    public Clue droppable() {
        return new Clue(kind, numbers, cells, rule, true);
    }

    /** {@return whether the generator may leave this clue out} */
    public boolean isDroppable() {
        return droppable;
    }

    /** {@return the name, the shape and the test, if this is a custom clue} */
    public Optional<CustomRule> customRule() {
        return rule instanceof CustomRule custom ? Optional.of(custom) : Optional.empty();
    }

    /** {@return the words, the machines and the figures, if this clue was made from an {@link OwnRule}} */
    public Optional<OwnRule> ownRule() {
        return rule instanceof OwnRule own ? Optional.of(own) : Optional.empty();
    }

    /** {@return whether no two of its cells may hold the same digit} */
    public boolean digitsDiffer() {
        return kind.form.digitsDiffer() || (rule instanceof OwnRule own && own.isDiffering());
    }

    /** {@return the kind} */
    public Kind kind() {
        return kind;
    }

    /** {@return the sum, the total or the difference, if the clue has one} */
    public OptionalInt value() {
        return numbers.size() == 1 ? OptionalInt.of(numbers.get(0)) : OptionalInt.empty();
    }

    /** {@return all the numbers of the clue, unmodifiable} */
    public List<Integer> numbers() {
        return numbers;
    }

    /** {@return the cells, unmodifiable, in the order in which they were given} */
    public List<Cell> cells() {
        return cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Clue clue
                && kind == clue.kind
                && numbers.equals(clue.numbers)
                && cells.equals(clue.cells)
                && Objects.equals(rule, clue.rule);
    }

    @Override
    public int hashCode() {
        // A plugin that keeps clues in a hash set draws them in this order, so its class codes depend on the value.
        return Objects.hash(kind.name(), value(), cells);
    }

    @Override
    public String toString() {
        return (rule != null ? rule : kind.name().toLowerCase(Locale.ROOT))
                + numbers.stream().map(number -> " " + number).collect(Collectors.joining())
                + " "
                + (cells.size() > MOST_CELLS_NAMED
                        ? "[" + cells.get(0) + " to " + cells.get(cells.size() - 1) + "]"
                        : cells);
    }

    Clue with(Object unrolled) {
        return new Clue(kind, numbers, cells, unrolled, droppable);
    }

    static Clue plain(Kind kind, List<Cell> cells) {
        return of(kind, List.of(), cells);
    }
}
