package sudoku.engine.solve;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.ClueShape;
import sudoku.api.Layout;
import sudoku.api.Machine;
import sudoku.api.MoreClues;
import sudoku.api.OwnRule;
import sudoku.api.Phrase;
import sudoku.engine.puzzle.Grid;

/** Mixes clues of all kinds. Most are true of one grid, so that there is often something to find. */
public final class RandomClues {
    /** Its state is the last digit, negative if that was a fall. */
    private static final Machine NEVER_FALLS_TWICE = Machine.of(
            0, (last, digit) -> digit >= Math.abs(last) ? (Integer) digit : last < 0 ? null : -digit, last -> true);

    private final Layout plain;
    private final PlainClues truth;
    private final Random random;
    private final int size;

    private RandomClues(Layout plain, Grid solution, Random random) {
        this.plain = plain;
        this.truth = new PlainClues(plain, solution);
        this.random = random;
        this.size = plain.size();
    }

    public static Layout addedTo(Layout plain, Grid solution, Random random) {
        return new RandomClues(plain, solution, random).mixture();
    }

    static boolean neverFallsTwice(List<Integer> d) {
        return IntStream.range(2, d.size()).noneMatch(i -> d.get(i - 2) > d.get(i - 1) && d.get(i - 1) > d.get(i));
    }

    private Layout mixture() {
        Layout.Builder builder = plain.toBuilder();
        List<Clue.Kind> kinds = List.of(Clue.Kind.values());
        // Leftover sums need many cages side by side.
        boolean killer = random.nextInt(3) == 0;
        for (int left = killer ? 4 * size : 1 + random.nextInt(size); left > 0; left--) {
            Clue.Kind kind = (killer && left > 2) ? Clue.Kind.CAGE : kinds.get(random.nextInt(kinds.size()));
            boolean mayBeFalse = random.nextInt(40) == 0;
            for (int tries = 0; tries < 30; tries++) {
                List<Clue> clues = cluesOf(kind);
                if (mayBeFalse || clues.stream().allMatch(clue -> clue.cells().isEmpty() || truth.holds(clue))) {
                    try {
                        clues.forEach(builder::clue);
                        break;
                    } catch (IllegalArgumentException unfit) {
                        // Another try may fit the board.
                    }
                }
            }
        }
        return builder.build();
    }

    private List<Clue> cluesOf(Clue.Kind kind) {
        List<Cell> line = walk(2 + random.nextInt(size - 1));
        List<Cell> straight = straight(kind == Clue.Kind.SUM && random.nextBoolean());
        Cell first = line.get(0);
        Cell second = line.get(1);
        return switch (kind) {
            case CAGE ->
                List.of(random.nextInt(8) == 0 ? Clue.cage(line) : Clue.cage(PlainClues.sum(digitsOf(line)), line));
            case SUM -> List.of(Clue.sum(PlainClues.sum(digitsOf(straight)), straight));
            case SANDWICH -> List.of(Clue.sandwich(PlainClues.sandwiched(digitsOf(straight)), straight));
            case THERMO -> List.of(Clue.thermo(line));
            case ARROW -> List.of(Clue.arrow(line));
            case RENBAN -> List.of(Clue.renban(line));
            case PALINDROME -> List.of(Clue.palindrome(line));
            case WHISPER -> List.of(Clue.whisper(1 + random.nextInt(3), line));
            case BETWEEN -> List.of(MoreClues.between(line));
            case REGIONSUM -> List.of(MoreClues.regionSum(line));
            case DOUBLEARROW -> List.of(MoreClues.doubleArrow(line));
            case ZIPPER -> List.of(MoreClues.zipper(line));
            case NABNER -> List.of(MoreClues.nabner(line));
            case ENTROPIC -> List.of(MoreClues.entropic(line));
            case MODULAR -> List.of(MoreClues.modular(2 + random.nextInt(size - 1), line));
            case PILL -> List.of(MoreClues.pill(Math.min(line.size() - 1, line.size() > 4 ? 2 : 1), line));
            case CLONE ->
                List.of(MoreClues.clones(
                        line.subList(0, Math.min(2, line.size() - 1)), walk(Math.min(2, line.size() - 1))));
            case TOTAL -> List.of(MoreClues.total(PlainClues.sum(digitsOf(line)), line));
            case QUAD ->
                List.of(MoreClues.quad(
                        random.ints(1 + random.nextInt(4), 1, size + 1).boxed().toList(),
                        plain.block(Cell.of(random.nextInt(size - 1), random.nextInt(size - 1)))));
            case INDEX_COLUMN -> List.of(MoreClues.columnIndex(first));
            case INDEX_ROW -> List.of(MoreClues.rowIndex(first));
            case XSUM ->
                List.of(MoreClues.xSum(
                        PlainClues.sum(digitsOf(straight.subList(0, truth.digitAt(straight.get(0))))), straight));
            case SKYSCRAPER -> List.of(MoreClues.skyscraper(1 + random.nextInt(size), straight));
            case DIFFERENCE -> List.of(MoreClues.difference(1 + random.nextInt(3), first, second));
            case RATIO -> List.of(MoreClues.ratio(2 + random.nextInt(3), first, second));
            case ONLY ->
                List.of(MoreClues.only(random.ints(2, 1, size + 1).boxed().toList(), first));
            case RULE ->
                List.of(Clue.of(OwnRule.named(Phrase.of("slope"), Phrase.of("never fall twice in a row"))
                        .on(line, NEVER_FALLS_TWICE)
                        .on(walk(3), NEVER_FALLS_TWICE)));
            case WHITE -> List.of(Clue.white(first, second));
            case BLACK -> List.of(Clue.black(first, second));
            case X -> List.of(Clue.x(first, second));
            case V -> List.of(Clue.v(first, second));
            case GREATER -> List.of(Clue.greater(first, second));
            case CUSTOM ->
                List.of(Clue.custom(
                        "threes",
                        ClueShape.OUTLINE,
                        line.subList(0, Math.min(line.size(), 1 + random.nextInt(4))),
                        digits -> (digits[0] + IntStream.of(digits).sum()) % 3 == 0));
            case EVEN -> List.of(Clue.even(first));
            case ODD -> List.of(Clue.odd(first));
            case UNMARKED_WHITE -> everyMark(Clue.Kind.WHITE, Clue::white);
            case UNMARKED_BLACK -> everyMark(Clue.Kind.BLACK, Clue::black);
            case UNMARKED_X -> everyMark(Clue.Kind.X, Clue::x);
            case UNMARKED_V -> everyMark(Clue.Kind.V, Clue::v);
        };
    }

    private List<Clue> everyMark(Clue.Kind kind, BiFunction<Cell, Cell, Clue> mark) {
        return Stream.concat(
                        PlainClues.sideNeighbours(size).stream()
                                .map(pair -> mark.apply(pair.get(0), pair.get(1)))
                                .filter(truth::holds),
                        Stream.of(Clue.unmarked(kind)))
                .toList();
    }

    private List<Integer> digitsOf(List<Cell> cells) {
        return cells.stream().map(truth::digitAt).toList();
    }

    private List<Cell> walk(int length) {
        Set<Cell> cells = new LinkedHashSet<>();
        Cell last = Cell.of(random.nextInt(size), random.nextInt(size));
        while (cells.size() < length) {
            cells.add(last);
            last = Cell.of(near(last.row()), near(last.column()));
        }
        return List.copyOf(cells);
    }

    private int near(int line) {
        return Math.max(0, Math.min(size - 1, line + random.nextInt(3) - 1));
    }

    private List<Cell> straight(boolean diagonal) {
        int start = random.nextInt(size);
        boolean across = random.nextBoolean();
        return IntStream.range(0, diagonal ? size - start : size)
                .mapToObj(i -> across ? Cell.of(start + (diagonal ? i : 0), i) : Cell.of(i, start + (diagonal ? i : 0)))
                .toList();
    }
}
