package sudoku.engine.clue;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.CellPattern;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.api.MisfitException;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Marking;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;

/** How a person makes one kind of clue: by a stroke over its cells and, for some, a number. */
public record Pen(Clue.Kind kind) {
    /** Returns a pen for each kind that a person can draw. */
    public static List<Pen> all() {
        return Stream.of(Clue.Kind.values())
                .filter(kind -> !kind.isPluginRule())
                .map(Pen::new)
                .toList();
    }

    public static Optional<Pen> of(Clue clue) {
        return Optional.of(new Pen(clue.kind())).filter(all()::contains);
    }

    /** Tells whether two clues are on the same cells and cannot both be meant: of one kind, on one edge, or odd and even. */
    public static boolean collide(Clue one, Clue other) {
        if (one.cells().isEmpty() || of(other).isEmpty()) {
            return one.equals(other);
        }
        Set<Clue.Kind> kinds = EnumSet.of(one.kind(), other.kind());
        boolean rivals = kinds.size() == 1
                || kinds.stream().allMatch(kind -> kind.pattern() == CellPattern.PAIR)
                || kinds.equals(EnumSet.of(Clue.Kind.EVEN, Clue.Kind.ODD));
        return rivals
                && (Outside.standsOutside(one)
                        ? one.cells().equals(other.cells())
                        : Set.copyOf(one.cells()).equals(Set.copyOf(other.cells())));
    }

    public Message title() {
        return Clues.TEXT.message(this + ".title");
    }

    public CellPattern pattern() {
        return kind.pattern();
    }

    /** Returns how to draw it. */
    public Message instruction() {
        return Clues.TEXT.message("stroke." + pattern().name().toLowerCase(Locale.ROOT));
    }

    /** Returns how many cells finish it, if that is fixed. */
    public OptionalInt length() {
        return switch (pattern()) {
            case PAIR -> OptionalInt.of(2);
            case CELL -> OptionalInt.of(1);
            case BLOCK -> OptionalInt.of(4);
            case NONE -> OptionalInt.of(0);
            default -> OptionalInt.empty();
        };
    }

    public boolean takesNumber() {
        return kind.mostNumbers() > 0;
    }

    /** Returns how many characters can be typed: the figures of a number, or several digits. */
    public int mostFigures() {
        return kind.mostNumbers() > 1 ? kind.mostNumbers() : 3;
    }

    /** Returns the numbers, rising, that a clue on these cells may have. */
    public List<Integer> numbersFor(List<Cell> drawn, BoardShape shape) {
        return soundCells(drawn, shape)
                .map(cells -> kind.numbersFor(cells.size(), shape.size()))
                .orElse(List.of());
    }

    /** Returns the clue, or throws a {@link BadInputException} that names it and its fault. */
    public Clue make(List<Cell> drawn, String typed, BoardShape shape) {
        List<Integer> numbers = typed.isEmpty()
                ? Clues.usualNumber(kind, shape.size()).stream().boxed().toList()
                : numbersIn(typed);
        Clue clue = Clue.of(kind, numbers, completed(drawn, shape));
        Optional<MisfitException> misfit = misfitOf(clue, shape);
        if (misfit.isEmpty()) {
            return clue;
        }
        Message fault = Clues.TEXT.message(
                "fault." + misfit.get().fault(), misfit.get().details().toArray());
        throw new BadInputException(
                clue.cells().isEmpty()
                        ? Clues.TEXT.message("fault.of", title(), fault)
                        : Clues.TEXT.message("fault.at", title(), clue.cells().get(0), fault));
    }

    /** Returns how a clue that is still being drawn looks, once its cells are sound. */
    public Optional<Marking> sketch(List<Cell> drawn, String typed, BoardShape shape) {
        return soundCells(drawn, shape)
                .filter(cells -> !cells.isEmpty())
                .map(cells -> Clues.markingOf(Clue.of(kind, numbersIn(typed), cells), List.of(), shape))
                .map(marking -> new Marking(marking.cells(), title(), marking.figures(), false));
    }

    @Override
    public String toString() {
        return Clues.idOf(kind);
    }

    private List<Integer> numbersIn(String typed) {
        return takesNumber() ? ClueText.numbers(kind, typed) : List.of();
    }

    /** Returns the cells that the drawn ones stand for, if only a number is still missing. */
    private Optional<List<Cell>> soundCells(List<Cell> drawn, BoardShape shape) {
        return Optional.of(completed(drawn, shape))
                .filter(cells -> misfitOf(Clue.of(kind, List.of(), cells), shape).stream()
                        .allMatch(misfit -> misfit.fault().equals("no-number")));
    }

    /** An area is put in reading order, and of a whole row or column the first two cells are enough. */
    private List<Cell> completed(List<Cell> drawn, BoardShape shape) {
        if (pattern() == CellPattern.AREA || pattern() == CellPattern.BLOCK) {
            return drawn.stream().distinct().sorted().toList();
        }
        if (pattern() != CellPattern.WHOLE_LINE || drawn.size() < 2) {
            return pattern() == CellPattern.NONE ? List.of() : drawn;
        }
        Outside way = Outside.of(drawn, shape);
        List<Cell> line = IntStream.rangeClosed(1, shape.size())
                .map(steps -> shape.cellAt(way.row() + steps * way.down(), way.column() + steps * way.right()))
                .takeWhile(cell -> cell != BoardShape.NO_CELL)
                .mapToObj(shape::cell)
                .toList();
        return Collections.indexOfSubList(line, drawn) == 0 ? line : drawn;
    }

    private static Optional<MisfitException> misfitOf(Clue clue, BoardShape shape) {
        Layout.Builder board = Layout.builder(shape.size());
        shape.grids().forEach(board::gridAt);
        try {
            board.clue(clue);
            return Optional.empty();
        } catch (MisfitException misfit) {
            return Optional.of(misfit);
        }
    }
}
