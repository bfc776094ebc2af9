package sudoku.engine.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import sudoku.engine.board.BitRows;
import sudoku.engine.clue.Clues;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.puzzle.Geometry;

/**
 * Narrows candidates until nothing more follows. Only the constraints that a change touches are run, in sweeps from
 * the cheapest. Sets of constraints are bits in arrays of longs, so that a change wakes all of its own at once.
 */
final class ConstraintNetwork {

    private final Constraint[] constraints;
    private final int[][] cellsOf;
    private final int[][] peers;
    private final BitRows peerSets;
    private final int[] places;
    private final long[][] watchers;
    private final long[] waiting;
    private final int[] settled;
    /** Each cell's candidates when its constraints were last woken, by which a further change is noticed. */
    private final int[] before;

    private final boolean hasImpliedSums;
    private int settledCount;
    private int sweptTo;
    private int[] blamed = {};

    ConstraintNetwork(Geometry geometry, boolean housesPoint) {

        BoardContext context = geometry.context();
        List<Constraint> all =
                new ArrayList<>(Clues.constraintsOf(geometry.layout().clues(), context));
        hasImpliedSums = all.addAll(ImpliedSums.of(geometry, all, context));
        geometry.houses().forEach(house -> all.add(new FullHouse(house, housesPoint)));
        all.sort(
                Comparator.comparingInt(constraint -> constraint instanceof FullHouse ? 3 : constraint.cells().length));

        int cellCount = geometry.cellCount();
        constraints = all.toArray(Constraint[]::new);
        cellsOf = all.stream().map(Constraint::cells).toArray(int[][]::new);
        peers = IntStream.range(0, cellCount)
                .mapToObj(cell -> geometry.peersOf(cell).toArray())
                .toArray(int[][]::new);
        peerSets = new BitRows(cellCount, cellCount);
        for (int cell = 0; cell < cellCount; cell++) {
            peerSets.set(cell, geometry.peersOf(cell));
        }
        places = new int[cellCount];
        waiting = new long[constraints.length / Long.SIZE + 1];
        watchers = new long[cellCount][waiting.length];
        for (int index = 0; index < constraints.length; index++) {
            for (int cell : cellsOf[index]) {
                watchers[cell][index / Long.SIZE] |= 1L << index;
            }
        }
        settled = new int[cellCount];
        before = new int[cellCount];
    }

    /** Returns how many constraints a cell is in. */
    int degreeOf(int cell) {
        return LongStream.of(watchers[cell]).mapToInt(Long::bitCount).sum();
    }

    boolean hasImpliedSums() {
        return hasImpliedSums;
    }

    /** Returns the cells in which the latest contradiction showed. */
    int[] blamed() {
        return blamed;
    }

    /** Narrows candidates of which nothing is known yet, and returns false on a contradiction. */
    boolean narrowAll(int[] candidates) {
        forgetWork();
        for (int cell = 0; cell < candidates.length; cell++) {
            changed(cell, candidates[cell]);
        }
        for (int index = 0; index < constraints.length; index++) {
            waiting[index / Long.SIZE] |= 1L << index;
        }
        return propagate(candidates);
    }

    /** Leaves one cell of narrowed candidates only some digits, narrows again, and returns false on a contradiction. */
    boolean restrict(int[] candidates, int cell, int digits) {
        forgetWork();
        System.arraycopy(candidates, 0, before, 0, before.length);
        candidates[cell] = digits;
        changed(cell, digits);
        return propagate(candidates);
    }

    private void forgetWork() {
        Arrays.fill(waiting, 0);
        settledCount = 0;
        sweptTo = 0;
    }

    private boolean propagate(int[] candidates) {
        while (true) {
            while (settledCount > 0) {
                int cell = settled[--settledCount];
                for (int peer : peers[cell]) {
                    if ((candidates[peer] & candidates[cell]) != 0 && !strike(candidates, peer, candidates[cell])) {
                        blamed = new int[] {cell, peer};
                        return false;
                    }
                }
            }
            int next = takeNext();
            if (next < 0) {
                return true;
            }
            if (!run(next, candidates)) {
                blamed = cellsOf[next];
                return false;
            }
        }
    }

    /** Returns -1 if no constraint is waiting. */
    private int takeNext() {
        int next = firstWaitingFrom(sweptTo);
        next = next < 0 ? firstWaitingFrom(0) : next;
        if (next >= 0) {
            waiting[next / Long.SIZE] &= ~(1L << next);
        }
        sweptTo = next + 1;
        return next;
    }

    private int firstWaitingFrom(int index) {
        long wanted = -1L << index;
        for (int word = index / Long.SIZE; word < waiting.length; word++, wanted = -1) {
            if ((waiting[word] & wanted) != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(waiting[word] & wanted);
            }
        }
        return -1;
    }

    private boolean run(int index, int[] candidates) {
        int[] cells = cellsOf[index];

        if (!constraints[index].narrow(candidates)) {
            return false;
        }
        for (int cell : cells) {
            if (candidates[cell] != before[cell]) {
                changed(cell, candidates[cell]);
            }
        }
        // A constraint seldom finds more after its own changes, so it runs again only if it has settled a cell.
        if (settledCount == 0) {
            waiting[index / Long.SIZE] &= ~(1L << index);
        }
        for (int held = constraints[index].digitsHeld(); held != 0; held &= held - 1) {
            if (!strikeFromCommonPeers(candidates, cells, Integer.lowestOneBit(held))) {
                return false;
            }
        }
        return true;
    }

    /** One of the cells must hold the digit, so no cell that sees all its places among them can. */
    private boolean strikeFromCommonPeers(int[] candidates, int[] cells, int digit) {
        int count = 0;
        for (int cell : cells) {
            places[count] = cell;
            count += Integer.signum(candidates[cell] & digit);
        }
        if (count <= 1) {
            return count == 1 && (candidates[places[0]] == digit || strike(candidates, places[0], ~digit));
        }
        for (int word = 0; word < peerSets.words(); word++) {
            long common = -1;
            for (int i = 0; i < count; i++) {
                common &= peerSets.word(places[i], word);
            }
            if (!strikeFrom(candidates, common, word * Long.SIZE, digit)) {
                return false;
            }
        }
        return true;
    }

    private boolean strikeFrom(int[] candidates, long cells, int firstCell, int digit) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            int cell = firstCell + Long.numberOfTrailingZeros(rest);
            if ((candidates[cell] & digit) != 0 && !strike(candidates, cell, digit)) {
                return false;
            }
        }
        return true;
    }

    private boolean strike(int[] candidates, int cell, int digits) {
        candidates[cell] &= ~digits;
        if (candidates[cell] == 0) {
            return false;
        }
        changed(cell, candidates[cell]);
        return true;
    }

    private void changed(int cell, int digits) {
        before[cell] = digits;
        if ((digits & (digits - 1)) == 0) {
            settled[settledCount++] = cell;
        }
        long[] woken = watchers[cell];
        for (int word = 0; word < woken.length; word++) {
            waiting[word] |= woken[word];
        }
    }
}
