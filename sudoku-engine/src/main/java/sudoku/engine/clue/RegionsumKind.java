package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Fillings;
import sudoku.engine.text.Message;

/** The line has the same sum in each region that it passes through, each time. */
final class RegionsumKind implements ClueKind {
    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return board.sameTotal(piecesOf(clue, board));
    }

    private static List<CellSet> piecesOf(PlacedClue clue, BoardContext board) {
        List<CellSet> pieces = new ArrayList<>();
        int region = -1;
        for (int cell : clue.indices()) {
            CellSet piece =
                    board.regions().applyAsInt(cell) == region ? pieces.remove(pieces.size() - 1) : CellSet.EMPTY;
            pieces.add(piece.with(cell));
            region = board.regions().applyAsInt(cell);
        }
        return pieces;
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return Looks.tagged(Figure.line(clue.cells(), Colour.BLUE), "=", clue);
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.drawn("regionsumline", "#2ECBFF", "");
    }

    @Override
    public void argue(ClueState clue) {
        argueOneSum(clue, piecesOf(clue.placed(), clue.board()));
    }

    /** Argues from the sums that all of some groups of cells can make. */
    static void argueOneSum(ClueState clue, List<CellSet> groups) {
        int[] heavy = Collections.max(groups, Comparator.comparingInt(group -> clue.least(group.toArray())))
                .toArray();
        int[] light = Collections.min(groups, Comparator.comparingInt(group -> clue.most(group.toArray())))
                .toArray();
        boolean known = Arrays.equals(heavy, light) && clue.least(heavy) == clue.most(light);
        Argument bounds = clue.here(
                        known ? "one-sum.known" : "one-sum.bounds",
                        clue.sumOf(heavy),
                        clue.least(heavy),
                        clue.sumOf(light),
                        clue.most(light))
                .reading(clue.cells());
        groups.forEach(group -> keepSumWithin(bounds, clue, group, clue.least(heavy), clue.most(light)));
        List<Integer> totals = new ArrayList<>();
        int[] used = new int[clue.board().shape().cellCount()];
        for (int total = clue.least(heavy); total <= clue.most(light); total++) {
            if (addWaysToMake(total, groups, clue, used)) {
                totals.add(total);
            }
        }
        Argument sums = clue.here("one-sum.totals", Message.anyOf(totals)).reading(clue.cells());
        IntStream.of(clue.cells()).forEach(cell -> sums.keep(used[cell], cell));
    }

    static void keepSumWithin(Argument argument, ClueState clue, CellSet group, int least, int most) {
        for (int cell : group) {
            int[] others = group.without(cell).toArray();
            argument.keep(Digits.between(least - clue.most(others), most - clue.least(others)), cell);
        }
    }

    /** Tells whether every group can make a total and, if so, adds the digits that they would use. */
    static boolean addWaysToMake(int total, List<CellSet> groups, ClueState clue, int[] used) {
        int[] candidates = clue.everywhere();
        boolean fits = groups.stream()
                .allMatch(group -> Fillings.of(clue.board().addingUp(group.toArray(), total), clue.board())
                        .narrow(candidates));
        if (fits) {
            groups.forEach(group -> group.forEach(cell -> used[cell] |= candidates[cell]));
        }
        return fits;
    }
}
