package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.solve.Cancellation;
import sudoku.engine.text.Digit;

/**
 * ALS-XZ. Two sets of cells each have one digit more than they have cells. If only one of them can hold X, the other
 * needs all its other digits, so any other digit Z that they share is in one of them.
 */
public final class AlmostLockedSets implements Finder {
    private record Als(CellSet cells, int digits) {
        boolean isOn(Board board) {
            return cells.stream().map(board::candidatesAt).reduce(0, (one, other) -> one | other) == digits;
        }
    }

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        List<Als> sets = setsOn(board);
        for (int larger = 1; larger < sets.size(); larger++) {
            Cancellation.check();
            Als second = sets.get(larger);
            for (Als first : sets.subList(0, larger)) {
                if (Digits.count(first.digits() & second.digits()) > 1
                        && !first.cells().intersects(second.cells())
                        && offer(board, first, second, take)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the sets, the smallest first. A large board has so many that only small ones are worth a look. */
    private static List<Als> setsOn(Board board) {
        Set<Als> sets = new LinkedHashSet<>();
        for (int house = 0; house < board.houses().count(); house++) {
            int[] open = board.houses().cells(house).and(board.emptyCells()).toArray();
            collect(board, open, 0, new Als(CellSet.EMPTY, 0), board.cellCount() > 81 ? 3 : 4, sets);
        }
        return sets.stream()
                .sorted(Comparator.comparingInt(set -> set.cells().size()))
                .toList();
    }

    private static void collect(Board board, int[] open, int from, Als chosen, int mostCells, Set<Als> sets) {
        for (int i = from; i < open.length && chosen.cells().size() < mostCells; i++) {
            Als wider = new Als(chosen.cells().with(open[i]), chosen.digits() | board.candidatesAt(open[i]));
            if (Digits.count(wider.digits()) == wider.cells().size() + 1) {
                sets.add(wider);
            }
            if (Digits.count(wider.digits()) <= mostCells + 1) {
                collect(board, open, i + 1, wider, mostCells, sets);
            }
        }
    }

    private static boolean offer(Board board, Als first, Als second, Predicate<Finding> take) {
        int shared = first.digits() & second.digits();
        for (int rest = shared; rest != 0; rest &= rest - 1) {
            int x = Digits.lowest(rest);
            CellSet places = board.placesOf(x);
            if (board.placesSeeing(x, places.and(first.cells())).containsAll(places.and(second.cells()))) {
                for (int z : Digits.toList(shared & ~Digits.of(x))) {
                    CellSet holders = board.placesOf(z).and(first.cells().or(second.cells()));
                    List<Candidate> struck = board.candidatesIn(board.placesSeeing(z, holders), Digits.of(z));
                    Predicate<Finding> withGrounds = finding -> take.test(finding.restingOn(
                            first.cells().or(second.cells()),
                            first.cells().size() + second.cells().size(),
                            (later, again) ->
                                    first.isOn(later) && second.isOn(later) && offer(later, first, second, again)));
                    if (Finding.offer(withGrounds, struck, () -> explain(board, first, second, x, z, struck))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static Finding.Explanation explain(
            Board board, Als first, Als second, int x, int z, List<Candidate> struck) {
        Geometry geometry = board.geometry();
        CellSet both = first.cells().or(second.cells());
        return new Finding.Explanation(
                new Diagram(both, CellSet.EMPTY, board.candidatesIn(both, -1)).withSets(first.cells(), second.cells()),
                say("where.cells", geometry.namesOf(both)),
                say(
                        "als.reason",
                        geometry.namesOf(first.cells()),
                        Digit.allIn(first.digits()),
                        geometry.namesOf(second.cells()),
                        Digit.allIn(second.digits()),
                        new Digit(x),
                        new Digit(z),
                        Phrases.anyCell(geometry, board.placesOf(z).and(both)),
                        Phrases.candidates(geometry, struck)));
    }
}
