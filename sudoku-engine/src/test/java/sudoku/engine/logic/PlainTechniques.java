package sudoku.engine.logic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;

/**
 * The medium and hard techniques straight from their definitions, by brute force, to show that the real ones miss
 * nothing. They hold for positions where no easier technique applies.
 */
final class PlainTechniques {
    private final Board board;
    private final Geometry geometry;
    private final int size;
    private final Set<Candidate> struck = new HashSet<>();

    private PlainTechniques(Board board) {
        this.board = board;
        this.geometry = board.geometry();
        this.size = geometry.size();
    }

    /** Returns all that a technique strikes; for Skyscraper and Kite, all that any Turbot Fish does. */
    static Set<Candidate> eliminations(Board board, Technique technique) {
        PlainTechniques plain = new PlainTechniques(board);
        switch (technique) {
            case INTERSECTION -> plain.intersections();
            case NAKED_PAIR -> plain.subsets(2, true);
            case HIDDEN_PAIR -> plain.subsets(2, false);
            case NAKED_TRIPLE -> plain.subsets(3, true);
            case HIDDEN_TRIPLE -> plain.subsets(3, false);
            case NAKED_QUAD -> plain.subsets(4, true);
            case HIDDEN_QUAD -> plain.subsets(4, false);
            case LAW_OF_LEFTOVERS -> plain.leftovers();
            case X_WING -> plain.fish(2);
            case SWORDFISH -> plain.fish(3);
            case JELLYFISH -> plain.fish(4);
            case SKYSCRAPER, KITE, TURBOT_FISH -> plain.turbots();
            case XY_WING -> plain.pivotWings(2);
            case XYZ_WING -> plain.pivotWings(3);
            case W_WING -> plain.wWings();
            default -> throw new IllegalArgumentException(technique.id());
        }
        return plain.struck;
    }

    private void intersections() {
        for (int digit = 1; digit <= size; digit++) {
            for (House base : geometry.houses()) {
                CellSet places = having(base.cells(), Digits.of(digit));
                for (House cover : geometry.houses()) {
                    if (!places.isEmpty() && cover.cells().containsAll(places)) {
                        strike(cover.cells().minus(places), Digits.of(digit));
                    }
                }
            }
        }
    }

    private void subsets(int count, boolean naked) {
        for (int digits : masks(count)) {
            for (House house : geometry.houses()) {
                CellSet some = having(house.cells(), digits);
                CellSet only = some.minus(having(house.cells(), ~digits));
                if (naked && only.size() == count) {
                    strike(house.cells().minus(only), digits);
                } else if (!naked && some.size() == count && (candidatesOf(some) & digits) == digits) {
                    strike(some, ~digits);
                }
            }
        }
    }

    private void leftovers() {
        for (int width = 1; width < size; width++) {
            for (int regions : masks(width)) {
                CellSet covered = cells(cell -> (regions >> geometry.regionOf(cell) & 1) != 0);
                for (int first = 0; first + width <= size; first++) {
                    for (boolean rows : List.of(true, false)) {
                        CellSet band = geometry.linesOf(0, rows, Digits.all(width) << first);
                        if (band.minus(covered).size() <= 5) {
                            strike(band.minus(covered), ~possible(covered.minus(band)));
                            strike(covered.minus(band), ~possible(band.minus(covered)));
                        }
                    }
                }
            }
        }
    }

    private void fish(int count) {
        for (int digit = 1; digit <= size; digit++) {
            for (boolean rows : List.of(true, false)) {
                for (int lines : masks(count)) {
                    CellSet base = geometry.linesOf(0, rows, lines);
                    CellSet places = having(base, Digits.of(digit));
                    int covers = places.stream()
                            .map(cell -> 1 << (rows ? geometry.columnOf(cell) : geometry.rowOf(cell)))
                            .reduce(0, (one, other) -> one | other);
                    if (Integer.bitCount(covers) == count
                            && !base.intersects(board.digits().cellsWith(digit))) {
                        strike(geometry.linesOf(0, !rows, covers).minus(base), Digits.of(digit));
                    }
                }
            }
        }
    }

    private void turbots() {
        for (int digit = 1; digit <= size; digit++) {
            List<int[]> links = strongLinks(digit);
            for (int[] one : links) {
                for (int[] other : links) {
                    if (CellSet.of(one).or(CellSet.of(other)).size() == 4 && sees(one[1], other[0])) {
                        strike(geometry.peersOf(one[0]).and(geometry.peersOf(other[1])), Digits.of(digit));
                    }
                }
            }
        }
    }

    private void pivotWings(int pivotCount) {
        for (int pivot : withCount(pivotCount)) {
            CellSet wings = withCount(2).and(geometry.peersOf(pivot));
            for (int left : wings) {
                for (int right : wings) {
                    int z = board.candidatesAt(left) & board.candidatesAt(right);
                    CellSet all = CellSet.of(pivot, left, right);
                    if (Digits.count(z) == 1
                            && (board.candidatesAt(pivot) | z) == candidatesOf(all)
                            && Digits.count(candidatesOf(all)) == 3) {
                        strike(cells(cell -> geometry.peersOf(cell).containsAll(having(all, z))), z);
                    }
                }
            }
        }
    }

    private void wWings() {
        for (int digit = 1; digit <= size; digit++) {
            CellSet pairs = having(withCount(2), Digits.of(digit));
            for (int[] link : strongLinks(digit)) {
                for (int left : pairs.and(geometry.peersOf(link[0]))) {
                    for (int right : pairs.and(geometry.peersOf(link[1]))) {
                        if (CellSet.of(left, right, link[0], link[1]).size() == 4
                                && board.candidatesAt(left) == board.candidatesAt(right)) {
                            strike(
                                    geometry.peersOf(left).and(geometry.peersOf(right)),
                                    board.candidatesAt(left) & ~Digits.of(digit));
                        }
                    }
                }
            }
        }
    }

    private List<int[]> strongLinks(int digit) {
        List<int[]> links = new ArrayList<>();
        for (House house : geometry.houses()) {
            int[] places = having(house.cells(), Digits.of(digit)).toArray();
            if (places.length == 2) {
                links.add(places);
                links.add(new int[] {places[1], places[0]});
            }
        }
        return links;
    }

    private int[] masks(int bits) {
        return IntStream.range(0, 1 << size)
                .filter(mask -> Integer.bitCount(mask) == bits)
                .toArray();
    }

    private boolean sees(int one, int other) {
        return geometry.peersOf(one).contains(other);
    }

    private CellSet cells(IntPredicate test) {
        return CellSet.where(geometry.cellCount(), test);
    }

    private CellSet withCount(int count) {
        return cells(cell -> Digits.count(board.candidatesAt(cell)) == count);
    }

    private CellSet having(CellSet among, int digits) {
        return among.and(cells(cell -> (board.candidatesAt(cell) & digits) != 0));
    }

    private int candidatesOf(CellSet cells) {
        return cells.stream().map(board::candidatesAt).reduce(0, (one, other) -> one | other);
    }

    private int possible(CellSet cells) {
        return cells.stream()
                .filter(cell -> board.digitAt(cell) != 0)
                .map(cell -> Digits.of(board.digitAt(cell)))
                .reduce(candidatesOf(cells), (one, other) -> one | other);
    }

    private void strike(CellSet cells, int digits) {
        for (int cell : cells) {
            Digits.toList(board.candidatesAt(cell) & digits).forEach(digit -> struck.add(new Candidate(cell, digit)));
        }
    }
}
