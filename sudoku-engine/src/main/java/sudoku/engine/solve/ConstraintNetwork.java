package sudoku.engine.solve;

import java.util.Arrays;
import java.util.List;
import sudoku.engine.board.BitRows;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.puzzle.Geometry;

/**
 * Narrows candidates until nothing more follows. Only the houses and constraints that a change touches are looked at,
 * in sweeps. Its inner loops count with {@link #oneIfAny} where they might branch, since the branches could not be
 * predicted.
 */
final class ConstraintNetwork {
    private final int allDigits;
    private final int houseCount;
    private final Constraint[] constraints;

    /** The cells of each house, and then of each constraint. Both are <em>holders</em>: they must hold some digits. */
    private final int[][] cellsOf;

    private final int[][] peers;
    private final BitRows peerSets;
    private final BitRows cellSets;
    private final Agenda agenda;
    private final int[] places;

    /** Cells whose changes have yet to be passed on. One may be listed several times. */
    private final int[] changed;

    /** Each cell's candidates when its changes were last passed on. */
    private final int[] passedOn;

    private final Contradiction latest;
    private int changedCount;

    ConstraintNetwork(Geometry geometry, List<SearchConstraints.Entry> entries) {
        int cellCount = geometry.cellCount();
        allDigits = Digits.all(geometry.size());
        houseCount = geometry.houses().size();
        constraints = new Constraint[entries.size()];
        Arrays.setAll(constraints, index -> entries.get(index).constraint());
        cellsOf = new int[houseCount + constraints.length][];
        cellSets = new BitRows(cellsOf.length, cellCount);
        agenda = new Agenda(cellCount, cellsOf.length);
        for (int holder = 0; holder < cellsOf.length; holder++) {
            boolean isHouse = holder < houseCount;
            cellsOf[holder] = isHouse
                    ? geometry.houses().get(holder).cells().toArray()
                    : constraints[holder - houseCount].cells();
            cellSets.set(holder, CellSet.of(cellsOf[holder]));
            agenda.add(
                    holder,
                    cellsOf[holder],
                    !isHouse && entries.get(holder - houseCount).isLoose());
        }
        peers = new int[cellCount][];
        peerSets = new BitRows(cellCount, cellCount);
        for (int cell = 0; cell < cellCount; cell++) {
            peers[cell] = geometry.peersOf(cell).toArray();
            peerSets.set(cell, geometry.peersOf(cell));
        }
        places = new int[cellCount];
        changed = new int[cellCount * (geometry.size() + 2)];
        passedOn = new int[cellCount];
        latest = new Contradiction(cellCount);
    }

    SearchNode blankNode() {
        return new SearchNode(peers.length, cellsOf.length);
    }

    /** Returns the cells of each house, and then of each constraint. */
    int[][] holders() {
        return cellsOf;
    }

    /** Returns how the latest narrowing failed, if it did. */
    Contradiction contradiction() {
        return latest;
    }

    /** Narrows the first node, of which nothing is known yet, and returns false on a contradiction. */
    boolean narrowAll(SearchNode node) {
        agenda.wakeAll();
        for (changedCount = 0; changedCount < peers.length; changedCount++) {
            changed[changedCount] = changedCount;
        }
        return propagate(node);
    }

    /** Leaves one cell of a narrowed node only some digits, narrows again, and returns false on a contradiction. */
    boolean restrict(SearchNode node, int cell, int digits) {
        agenda.clear();
        latest.clear();
        System.arraycopy(node.candidates, 0, passedOn, 0, passedOn.length);
        node.candidates[cell] &= digits;
        changed[0] = cell;
        changedCount = 1;
        return propagate(node);
    }

    private boolean propagate(SearchNode node) {
        if (!passOnChanges(node.candidates)) {
            return false;
        }
        for (int holder = agenda.takeAfter(houseCount - 1); holder >= 0; holder = agenda.takeAfter(holder)) {
            if (!(holder < houseCount ? hold(holder, allDigits, node) : run(holder, node))) {
                return false;
            }
        }
        return true;
    }

    /** Wakes what the changed cells are in, and strikes the digits of settled cells from their peers. */
    private boolean passOnChanges(int[] candidates) {
        int count = changedCount;
        changedCount = 0;
        for (int i = 0; i < count; i++) {
            int cell = changed[i];
            int digits = candidates[cell];
            agenda.changed(cell);
            if (digits == 0) {
                return latest.showsIn(cell);
            }
            if ((digits & (digits - 1)) == 0 && passedOn[cell] != digits) {
                agenda.settled(cell);
                latest.follows(cell, digits);
                for (int peer : peers[cell]) {
                    changed[count] = peer;
                    count += oneIfAny(candidates[peer] & digits);
                    candidates[peer] &= ~digits;
                }
            }
            passedOn[cell] = digits;
        }
        return true;
    }

    private boolean run(int holder, SearchNode node) {
        int[] candidates = node.candidates;
        Constraint constraint = constraints[holder - houseCount];
        if (!constraint.narrow(candidates)) {
            return latest.showsIn(cellsOf[holder]);
        }
        int count = 0;
        for (int cell : cellsOf[holder]) {
            changed[count] = cell;
            count += oneIfAny(candidates[cell] ^ passedOn[cell]);
        }
        if (count > 0) {
            changedCount = count;
            int settled = latest.length();
            if (!passOnChanges(candidates)) {
                return false;
            }
            // A constraint seldom finds more after its own changes, so it runs again only if it has settled a cell.
            if (latest.length() == settled) {
                agenda.drop(holder);
            }
        }
        int held = constraint.digitsHeld();
        return held == 0 || hold(holder, held, node);
    }

    /** Follows up the digits that a holder must have, unless they have about as many places as when it last did. */
    private boolean hold(int holder, int digits, SearchNode node) {
        int[] candidates = node.candidates;
        int once = 0;
        int twice = 0;
        int thrice = 0;
        int often = 0;
        int placed = 0;
        for (int cell : cellsOf[holder]) {
            int here = candidates[cell];
            often |= thrice & here;
            thrice |= twice & here;
            twice |= once & here;
            once |= here;
            placed |= here & (oneIfAny(here & (here - 1)) - 1);
        }
        int twoOrThree = digits & twice & ~often;
        int threeOrMore = digits & thrice;
        int moved = (twoOrThree ^ node.twoOrThreePlaces[holder]) | (threeOrMore ^ node.threeOrMorePlaces[holder]);
        node.twoOrThreePlaces[holder] = twoOrThree;
        node.threeOrMorePlaces[holder] = threeOrMore;
        for (int rest = digits & ~placed & (moved | ~twice); rest != 0; rest &= rest - 1) {
            if (!confine(holder, Integer.lowestOneBit(rest), candidates)) {
                return latest.showsIn(cellsOf[holder]);
            }
        }
        return changedCount == 0 || passOnChanges(candidates);
    }

    /** The holder must have the digit, so no cell that sees all its places there can. */
    private boolean confine(int holder, int digit, int[] candidates) {
        int count = 0;
        for (int cell : cellsOf[holder]) {
            places[count] = cell;
            count += oneIfAny(candidates[cell] & digit);
        }
        if (count == 1) {
            candidates[places[0]] = digit;
            changed[changedCount++] = places[0];
        }
        for (int word = 0; count > 1 && word < peerSets.words(); word++) {
            // The first, the second and the last are all the places that there mostly are.
            long common = ~cellSets.word(holder, word)
                    & peerSets.word(places[0], word)
                    & peerSets.word(places[1], word)
                    & peerSets.word(places[count - 1], word);
            for (int i = 2; i < count - 1; i++) {
                common &= peerSets.word(places[i], word);
            }
            for (; common != 0; common &= common - 1) {
                int peer = word * Long.SIZE + Long.numberOfTrailingZeros(common);
                changed[changedCount] = peer;
                changedCount += oneIfAny(candidates[peer] & digit);
                candidates[peer] &= ~digit;
            }
        }
        return count > 0;
    }

    private static int oneIfAny(int digits) {
        return -digits >>> 31;
    }
}
