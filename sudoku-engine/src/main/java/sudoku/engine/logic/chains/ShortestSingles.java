package sudoku.engine.logic.chains;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Houses;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.solve.Cancellation;

/**
 * Finds the chain of singles that places the fewest digits, by always taking next the consequence that rests on the
 * fewest others. Its choice must not change: the seeds of puzzles that need a given technique depend on it.
 */
final class ShortestSingles {
    /**
     * A digit is forced into a cell, or a cell or a house is left with nothing.
     *
     * @param cell where the digit goes, or the cell with no digit left; -1 if a house has no place left
     * @param digit 0 if a cell has no digit left
     * @param support every cell whose supposed digit this rests on, directly or not
     */
    private record Consequence(int cell, int digit, Supposition.Link link, CellSet support, int order) {
        boolean isContradiction() {
            return cell < 0 || digit == 0;
        }
    }

    private static final Comparator<Consequence> CHEAPEST_FIRST = Comparator.comparingInt(
            next -> (2 * next.support().size() + (next.isContradiction() ? 0 : 1)) << 16 | next.order());

    private final Board board;
    private final Houses houses;
    private final int[] startingPlaceCounts;
    private final int[] placeCounts;
    private final int[] candidates;
    /** For each candidate that has been ruled out, the cell whose supposed digit did it. */
    private final int[] struckBy;

    private final CellSet[] supports;
    private final PriorityQueue<Consequence> pending = new PriorityQueue<>(CHEAPEST_FIRST);
    private final List<Consequence> taken = new ArrayList<>();
    private int noticed;

    ShortestSingles(Board board) {
        this.board = board;
        houses = board.houses();
        startingPlaceCounts = new int[houses.count() * board.size()];
        for (int house = 0; house < houses.count(); house++) {
            for (int digit = 1; digit <= board.size(); digit++) {
                startingPlaceCounts[index(house, digit)] = board.placeCount(house, digit);
            }
        }
        placeCounts = new int[startingPlaceCounts.length];
        candidates = new int[board.cellCount()];
        struckBy = new int[board.cellCount() * board.size()];
        supports = new CellSet[board.cellCount()];
    }

    Optional<Supposition.Proof> find() {
        Optional<Supposition.Proof> shortest = Optional.empty();
        int mostPlacements = Integer.MAX_VALUE;
        for (Candidate supposed : board.candidatesIn(board.emptyCells(), -1)) {
            Cancellation.check();
            List<Supposition.Link> links = refute(supposed, mostPlacements);
            if (!links.isEmpty()) {
                shortest = Optional.of(new Supposition.Proof(supposed, links, links.size()));
                int placements = links.size() - 1;
                mostPlacements = placements - 1;
            }
        }
        return shortest;
    }

    /** Returns the links from the supposition to a contradiction, if one rests on at most this many placed digits. */
    private List<Supposition.Link> refute(Candidate supposed, int mostPlacements) {
        System.arraycopy(startingPlaceCounts, 0, placeCounts, 0, placeCounts.length);
        Arrays.setAll(candidates, board::candidatesAt);
        pending.clear();
        taken.clear();
        noticed = 0;
        CellSet filled = CellSet.EMPTY;
        notice(supposed.cell(), supposed.digit(), new Supposition.Link(supposed.cell(), 0), CellSet.EMPTY);
        while (!pending.isEmpty() && pending.element().support().size() <= mostPlacements) {
            Consequence next = pending.remove();
            if (next.isContradiction()) {
                taken.removeIf(link -> !next.support().contains(link.cell()));
                taken.add(next);
                return taken.stream().map(Consequence::link).toList();
            }
            // If its digit has gone meanwhile, the contradiction that this makes is pending already.
            if (!filled.contains(next.cell()) && Digits.contains(candidates[next.cell()], next.digit())) {
                filled = filled.with(next.cell());
                place(next);
            }
        }
        return List.of();
    }

    private void place(Consequence placed) {
        int cell = placed.cell();
        taken.add(placed);
        supports[cell] = placed.support().with(cell);
        for (int rest = candidates[cell] & ~Digits.of(placed.digit()); rest != 0; rest &= rest - 1) {
            strike(cell, Digits.lowest(rest), cell);
        }
        for (int peer : board.placesOf(placed.digit()).and(board.peersOf(cell)).toArray()) {
            if (Digits.contains(candidates[peer], placed.digit())) {
                strike(peer, placed.digit(), cell);
            }
        }
    }

    private void strike(int cell, int digit, int cause) {
        candidates[cell] &= ~Digits.of(digit);
        struckBy[index(cell, digit)] = cause;
        if (cell != cause && Digits.count(candidates[cell]) <= 1) {
            noticeCell(cell);
        }
        // A house that the cause has just given this digit needs no place for it.
        for (int house : houses.around(cell)) {
            if (--placeCounts[index(house, digit)] <= 1
                    && (cell == cause || !houses.cells(house).contains(cause))) {
                noticeHouse(house, digit);
            }
        }
    }

    private void noticeCell(int cell) {
        CellSet causes = CellSet.EMPTY;
        for (int rest = board.candidatesAt(cell) & ~candidates[cell]; rest != 0; rest &= rest - 1) {
            causes = causes.with(struckBy[index(cell, Digits.lowest(rest))]);
        }
        int digit = candidates[cell] == 0 ? 0 : Digits.lowest(candidates[cell]);
        notice(cell, digit, new Supposition.Link(cell, 0), causes);
    }

    private void noticeHouse(int house, int digit) {
        CellSet causes = CellSet.EMPTY;
        int left = -1;
        for (int cell : board.placesIn(house, digit).toArray()) {
            if (Digits.contains(candidates[cell], digit)) {
                left = cell;
            } else {
                causes = causes.with(struckBy[index(cell, digit)]);
            }
        }
        notice(left, digit, new Supposition.Link(board.cellCount() + house, digit), causes);
    }

    private void notice(int cell, int digit, Supposition.Link link, CellSet causes) {
        CellSet support = CellSet.EMPTY;
        for (int cause : causes.toArray()) {
            support = support.or(supports[cause]);
        }
        pending.add(new Consequence(cell, digit, link, support, noticed++));
    }

    private int index(int cellOrHouse, int digit) {
        return cellOrHouse * board.size() + digit - 1;
    }
}
