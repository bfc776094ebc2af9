package sudoku.engine.logic.chains;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Houses;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.House;

/**
 * Supposes that a candidate is true and follows the singles that result, looking for a contradiction. It always takes
 * next the consequence that rests on the fewest others, which keeps the proof short. The board is left alone.
 */
final class Trial {
    /**
     * One link of a proof: a digit is forced into a cell, or in the last link, a cell or a house is left with nothing.
     *
     * @param cell where the digit goes, or the cell with no digit left; -1 if a house has no place left
     * @param digit 0 if a cell has no digit left
     * @param house where the digit has run out of other places, or null if it is the cell that has run out of digits
     * @param causes the cells whose supposed digits bring this about directly
     * @param support every cell whose supposed digit this rests on, directly or not
     */
    record Consequence(int cell, int digit, @Nullable House house, CellSet causes, CellSet support, int order) {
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

    Trial(Board board) {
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

    /** Returns the links from the supposition to a contradiction, if one rests on at most this many placed digits. */
    Optional<List<Consequence>> refute(Candidate supposed, int mostPlacements) {
        System.arraycopy(startingPlaceCounts, 0, placeCounts, 0, placeCounts.length);
        Arrays.setAll(candidates, board::candidatesAt);
        pending.clear();
        taken.clear();
        noticed = 0;
        CellSet filled = CellSet.EMPTY;
        pending.add(new Consequence(supposed.cell(), supposed.digit(), null, CellSet.EMPTY, CellSet.EMPTY, 0));
        while (!pending.isEmpty() && pending.element().support().size() <= mostPlacements) {
            Consequence next = pending.remove();
            if (next.isContradiction()) {
                taken.removeIf(link -> !next.support().contains(link.cell()));
                taken.add(next);
                return Optional.of(List.copyOf(taken));
            }
            // If its digit has gone meanwhile, the contradiction that this makes is pending already.
            if (!filled.contains(next.cell()) && Digits.contains(candidates[next.cell()], next.digit())) {
                filled = filled.with(next.cell());
                place(next);
            }
        }
        return Optional.empty();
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
        notice(cell, candidates[cell] == 0 ? 0 : Digits.lowest(candidates[cell]), null, causes);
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
        notice(left, digit, houses.get(house), causes);
    }

    private void notice(int cell, int digit, @Nullable House house, CellSet causes) {
        CellSet support = CellSet.EMPTY;
        for (int cause : causes.toArray()) {
            support = support.or(supports[cause]);
        }
        pending.add(new Consequence(cell, digit, house, causes, support, ++noticed));
    }

    private int index(int cellOrHouse, int digit) {
        return cellOrHouse * board.size() + digit - 1;
    }
}
