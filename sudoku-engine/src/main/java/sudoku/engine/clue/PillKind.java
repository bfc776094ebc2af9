package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.SameTotal;
import sudoku.engine.text.Message;

/** The digits in the pill, read as a number, are the sum of those on the shaft. */
public final class PillKind implements ClueKind {
    private static final int MOST_NUMBERS_TOLD = 8;

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        int[] figures = Arrays.copyOf(clue.indices(), clue.number());
        return List.of(new SameTotal(figures, List.of(CellSet.of(clue.indices()).minus(CellSet.of(figures))), board));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        List<Cell> cells = clue.cells();
        int count = figuresIn(clue.clue());

        // The first spot twice makes a path of a pill with one cell.
        List<Spot> pill = new ArrayList<>(clue.spots().subList(0, count));
        pill.add(0, pill.get(0));
        return List.of(
                Looks.shaft(shaftOf(cells, count).stream().map(Spot::of).toList()),
                Figure.path(pill).lined(Colour.GREY, 2 * Looks.RING + 0.04),
                Figure.path(pill).lined(Colour.PAPER, 2 * Looks.RING - 0.04));
    }

    /** While a pill is being drawn, its number may be missing or may not fit yet. */
    private static int figuresIn(Clue clue) {
        return Math.max(1, Math.min(clue.value().orElse(2), clue.cells().size() - 1));
    }

    /** Returns the shaft from the cell of the pill that it leaves: one that shares a side with it, if there is one. */
    public static List<Cell> shaftOf(List<Cell> cells, int figures) {
        Cell next = cells.get(figures);
        List<Cell> shaft = new ArrayList<>(cells.subList(figures - 1, cells.size()));
        shaft.set(
                0,
                Collections.max(
                        cells.subList(0, figures),
                        Comparator.<Cell, Boolean>comparing(next::sharesASideWith)
                                .thenComparing(next::touches)));
        return shaft;
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.listing("arrow");
    }

    @Override
    public OptionalInt usualNumber(int size) {
        return OptionalInt.of(2);
    }

    @Override
    public List<List<Cell>> partsOf(Clue clue) {
        List<Cell> cells = clue.cells();
        int count = figuresIn(clue);
        return List.of(cells.subList(0, count), cells.subList(count, cells.size()));
    }

    @Override
    public void argue(ClueState clue) {
        int[] pill = clue.cells(0, clue.number());
        int[] shaft = clue.cells(clue.number(), clue.cells().length);
        int unit = (int) Math.pow(10, pill.length - 1);
        clue.here("pill.first", clue.least(shaft), clue.most(shaft))
                .reading(shaft)
                .keep(Digits.between(clue.least(shaft) / unit, clue.most(shaft) / unit), pill[0]);
        List<Integer> numbers = new ArrayList<>();
        int[] used = new int[clue.board().shape().cellCount()];
        for (int total = clue.least(shaft); total <= clue.most(shaft); total++) {
            int[] figures =
                    Integer.toString(total).chars().map(figure -> figure - '0').toArray();
            if (spells(figures, pill, clue)
                    && RegionsumKind.addWaysToMake(total, List.of(CellSet.of(shaft)), clue, used)) {
                numbers.add(total);
                IntStream.range(0, pill.length).forEach(place -> used[pill[place]] |= Digits.of(figures[place]));
            }
        }
        if (!numbers.isEmpty()) {
            int least = numbers.get(0);
            int most = numbers.get(numbers.size() - 1);
            Argument read = (numbers.size() > MOST_NUMBERS_TOLD
                            ? clue.here("pill.range", least, most)
                            : clue.here("pill.numbers", Message.anyOf(numbers)))
                    .reading(clue.cells());
            IntStream.of(clue.cells()).forEach(cell -> read.keep(used[cell], cell));
        }
    }

    private static boolean spells(int[] figures, int[] pill, ClueState clue) {
        return figures.length == pill.length
                && IntStream.range(0, pill.length)
                        .allMatch(place -> figures[place] > 0
                                && Digits.contains(clue.at(pill[place]), figures[place])
                                && (place == 0
                                        || figures[place] != figures[place - 1]
                                        || !clue.board()
                                                .peers()
                                                .apply(pill[place])
                                                .contains(pill[place - 1])));
    }
}
