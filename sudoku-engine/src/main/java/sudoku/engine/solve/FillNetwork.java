package sudoku.engine.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.Clues;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.puzzle.Geometry;

/**
 * Narrows candidates for {@link RandomFill}. Seeds depend on what it strikes, and with sums even on the order, so it
 * must stay as it is while {@link ConstraintNetwork} is free to grow stronger.
 */
final class FillNetwork {
    private final Geometry geometry;
    private final List<Constraint> constraints;
    private final int[][] peers;
    private final Agenda agenda;
    private final int[] settled;

    /** Each cell's candidates when its constraints were last woken, by which a further change is noticed. */
    private final int[] before;

    private int settledCount;

    FillNetwork(Geometry geometry) {
        this.geometry = geometry;
        BoardContext context = geometry.context();
        constraints = new ArrayList<>(Clues.constraintsOf(geometry.layout().clues(), context));
        constraints.addAll(ImpliedSums.of(geometry, constraints, context));
        geometry.houses().forEach(house -> constraints.add(new FullHouse(house)));
        constraints.sort(
                Comparator.comparingInt(constraint -> constraint instanceof FullHouse ? 3 : constraint.cells().length));
        agenda = new Agenda(geometry.cellCount(), constraints.size());
        for (int index = 0; index < constraints.size(); index++) {
            agenda.add(index, constraints.get(index).cells(), false);
        }
        peers = new int[geometry.cellCount()][];
        Arrays.setAll(peers, cell -> geometry.peersOf(cell).toArray());
        settled = new int[peers.length];
        before = new int[peers.length];
    }

    /** Narrows the candidates of an empty board, and returns false on a contradiction. */
    boolean narrowAll(int[] candidates) {
        agenda.wakeAll();
        settledCount = 0;
        System.arraycopy(candidates, 0, before, 0, before.length);
        return propagate(candidates);
    }

    /** Leaves one cell of narrowed candidates only some digits, narrows again, and returns false on a contradiction. */
    boolean restrict(int[] candidates, int cell, int digits) {
        agenda.clear();
        settledCount = 0;
        System.arraycopy(candidates, 0, before, 0, before.length);
        return strike(candidates, cell, ~digits) && propagate(candidates);
    }

    private boolean propagate(int[] candidates) {
        for (int next = -1; strikeSettledFromPeers(candidates); ) {
            next = agenda.takeAfter(next);
            if (next < 0 || !run(next, candidates)) {
                return next < 0;
            }
        }
        return false;
    }

    private boolean strikeSettledFromPeers(int[] candidates) {
        while (settledCount > 0) {
            int cell = settled[--settledCount];
            for (int peer : peers[cell]) {
                if ((candidates[peer] & candidates[cell]) != 0 && !strike(candidates, peer, candidates[cell])) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean run(int index, int[] candidates) {
        Constraint constraint = constraints.get(index);
        if (!constraint.narrow(candidates)) {
            return false;
        }
        for (int cell : constraint.cells()) {
            if (candidates[cell] != before[cell]) {
                strike(candidates, cell, 0);
            }
        }
        if (settledCount == 0) {
            agenda.drop(index);
        }
        for (int held = constraint.digitsHeld(); held != 0; held &= held - 1) {
            if (!confine(Integer.lowestOneBit(held), constraint.cells(), candidates)) {
                return false;
            }
        }
        return true;
    }

    private boolean confine(int digit, int[] cells, int[] candidates) {
        int[] places = IntStream.of(cells)
                .filter(cell -> (candidates[cell] & digit) != 0)
                .toArray();
        if (places.length <= 1) {
            return places.length == 1 && (candidates[places[0]] == digit || strike(candidates, places[0], ~digit));
        }
        return IntStream.of(places).mapToObj(geometry::peersOf).reduce(CellSet::and).orElseThrow().stream()
                .allMatch(cell -> (candidates[cell] & digit) == 0 || strike(candidates, cell, digit));
    }

    private boolean strike(int[] candidates, int cell, int digits) {
        int left = candidates[cell] & ~digits;
        candidates[cell] = left;
        before[cell] = left;
        agenda.changed(cell);
        if (Digits.count(left) == 1) {
            settled[settledCount++] = cell;
        }
        return left != 0;
    }
}
