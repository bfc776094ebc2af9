package sudoku.engine.solve;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.OneOfSets;
import sudoku.engine.constraint.Sum;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;

/** The constraints of a board's clues in the form that suits the search: with the sums that they imply, and exact where they can be. */
final class SearchConstraints {
    /** An implied sum of so many cells, whose digits may repeat, seldom rules anything out before a cell is settled. */
    private static final int LOOSE_SUM_CELLS = 5;

    /** A constraint, and whether it is worth running only when one of its cells is settled. */
    record Entry(Constraint constraint, boolean isLoose) {}

    private SearchConstraints() {}

    /** Returns the cheapest first. */
    static List<Entry> of(Geometry geometry) {
        BoardContext context = geometry.context();
        List<Constraint> stated = Clues.constraintsOf(geometry.layout().clues(), context);
        List<Entry> entries = new ArrayList<>();
        for (Constraint constraint : stated) {
            entries.add(new Entry(exact(constraint, geometry), false));
        }
        for (Sum sum : ImpliedSums.of(geometry, stated, context)) {
            entries.add(new Entry(
                    exact(sum, geometry), sum.cells().length >= LOOSE_SUM_CELLS && !sum.isOfDifferentDigits()));
        }
        entries.sort(Comparator.comparingInt(entry -> entry.constraint().cells().length));
        return entries;
    }

    /** Returns only those that the clues state, just as they are. They narrow less, but take no time to prepare. */
    static List<Entry> plain(Geometry geometry) {
        List<Entry> entries = new ArrayList<>();
        for (Constraint constraint : Clues.constraintsOf(geometry.layout().clues(), geometry.context())) {
            entries.add(new Entry(constraint, false));
        }
        return entries;
    }

    private static Constraint exact(Constraint constraint, Geometry geometry) {
        int[] cells = constraint.cells();
        return constraint
                .asSets()
                .<Constraint>map(sets -> new OneOfSets(cells, sets, geometry.size(), restsOfHouses(cells, geometry)))
                .orElse(constraint);
    }

    /** A house that has only one of the cells needs no help: a digit with no other place there is a hidden single. */
    private static int[][] restsOfHouses(int[] cells, Geometry geometry) {
        CellSet own = CellSet.of(cells);
        List<int[]> rests = new ArrayList<>();
        for (House house : geometry.houses()) {
            if (house.cells().countIn(own) > 1) {
                rests.add(house.cells().minus(own).toArray());
            }
        }
        return rests.toArray(int[][]::new);
    }
}
