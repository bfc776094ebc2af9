package sudoku.engine.logic.chains;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.logic.clues.Premise;
import sudoku.engine.logic.core.Board;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.House;
import sudoku.engine.solve.Cancellation;

/**
 * Supposes a candidate, follows singles and clues breadth first, and logs what each link strikes. The board is left
 * alone. A <em>source</em> of links is a cell, a house or a premise, numbered in that order.
 */
final class Supposition {
    /**
     * One look at a source.
     *
     * @param digit the one whose places are looked at, in a house
     */
    record Link(int source, int digit) {}

    /** What the link at some place in the log struck from a cell. */
    record Strike(int place, int cell, int digits) {}

    private final Board board;
    private final int firstHouse;
    private final int firstPremise;
    private final Constraint[] constraints;
    private final int[][] cellsOf;
    private final int[][] watchers;
    private final int[][] peers;
    private final int[] start;
    private final int[] possible;
    private final int[] narrowed;
    private final int[] places;
    private final boolean[] waiting;
    private final int[] queue;
    private final List<Link> links = new ArrayList<>();
    private final List<Strike> strikes = new ArrayList<>();

    private int head;
    private int waitingCount;
    private boolean logging;
    private int emptied;

    Supposition(Board board, List<? extends Premise> premises) {
        this.board = board;
        firstHouse = board.cellCount();
        firstPremise = firstHouse + board.houses().count();
        constraints = premises.stream()
                .map(premise -> premise.condition().constraint())
                .toArray(Constraint[]::new);
        cellsOf = new int[firstPremise + constraints.length][];
        Arrays.setAll(
                cellsOf,
                source -> source < firstHouse
                        ? new int[] {source}
                        : source < firstPremise
                                ? board.houses().members(source - firstHouse)
                                : constraints[source - firstPremise].cells());
        watchers = new int[firstHouse][0];
        // Premises are woken before houses, since a proof by clues is the easier to follow.
        for (int source = cellsOf.length - 1; source >= firstHouse; source--) {
            for (int cell : cellsOf[source]) {
                watchers[cell] = Arrays.copyOf(watchers[cell], watchers[cell].length + 1);
                watchers[cell][watchers[cell].length - 1] = source;
            }
        }
        CellSet empty = board.emptyCells();
        peers = new int[firstHouse][];
        Arrays.setAll(peers, cell -> (empty.contains(cell) ? board.peersOf(cell).and(empty) : CellSet.EMPTY).toArray());
        start = new int[firstHouse];
        Arrays.setAll(start, board::possibleAt);
        possible = new int[firstHouse];
        narrowed = new int[firstHouse];
        places = new int[firstHouse];
        waiting = new boolean[cellsOf.length];
        queue = new int[cellsOf.length];
    }

    /** Strikes from the board each candidate that is refuted, and lets later suppositions build on that. */
    boolean strikeAllRefuted() {
        List<Candidate> struck = new ArrayList<>();
        for (Candidate supposed : board.candidatesIn(board.emptyCells(), -1)) {
            Cancellation.check();
            if (refutes(supposed, false)) {
                struck.add(supposed);
                start[supposed.cell()] &= ~Digits.of(supposed.digit());
                // Easier techniques are far quicker, and now have something to go on.
                if (Digits.count(start[supposed.cell()]) == 1) {
                    break;
                }
            }
        }
        board.apply(List.of(), struck);
        return !struck.isEmpty();
    }

    boolean refutes(Candidate supposed, boolean withLog) {
        begin(supposed, withLog);
        while (waitingCount > 0) {
            int source = queue[head];
            head = (head + 1) % queue.length;
            waitingCount--;
            waiting[source] = false;
            if (!(isHouse(source) ? lookAtHouse(source) : follow(source, 0))) {
                return true;
            }
        }
        return false;
    }

    /** Follows only these links, with a log, and tells whether they end in a contradiction. */
    boolean refutesBy(Candidate supposed, List<Link> proof) {
        begin(supposed, true);
        return !proof.stream().allMatch(link -> follow(link.source(), link.digit()));
    }

    /** Returns the logged links that struck something, and last the one that met the contradiction. */
    List<Link> links() {
        return links;
    }

    List<Strike> strikes() {
        return strikes;
    }

    /** Returns the cell that the contradiction left with no digit, or -1 if it was a house or a premise that failed. */
    int emptied() {
        return emptied;
    }

    int[] cellsOf(Link link) {
        return cellsOf[link.source()];
    }

    Optional<House> houseOf(Link link) {
        return isHouse(link.source()) ? Optional.of(board.houses().get(link.source() - firstHouse)) : Optional.empty();
    }

    /** Returns the place of a link's source among the premises, which is negative if it is none. */
    int premiseOf(Link link) {
        return link.source() - firstPremise;
    }

    private boolean isHouse(int source) {
        return source >= firstHouse && source < firstPremise;
    }

    private void begin(Candidate supposed, boolean withLog) {
        System.arraycopy(start, 0, possible, 0, start.length);
        Arrays.fill(waiting, false);
        waitingCount = 0;
        emptied = -1;
        logging = withLog;
        links.clear();
        strikes.clear();
        possible[supposed.cell()] = Digits.of(supposed.digit());
        wake(supposed.cell());
    }

    private boolean lookAtHouse(int source) {
        int once = 0;
        int twice = 0;
        int thrice = 0;
        int often = 0;
        int settled = 0;
        for (int cell : cellsOf[source]) {
            int digits = possible[cell];
            often |= thrice & digits;
            thrice |= twice & digits;
            twice |= once & digits;
            once |= digits;
            settled |= (digits & (digits - 1)) == 0 ? digits : 0;
        }
        // Without clues this is a forcing chain, whose links are singles only. More than three places seldom point.
        int scarce = Digits.all(board.size()) & ~settled & ~(constraints.length == 0 ? twice : often);
        for (; scarce != 0; scarce &= scarce - 1) {
            if (!follow(source, Digits.lowest(scarce))) {
                return false;
            }
        }
        return true;
    }

    private boolean follow(int source, int digit) {
        int logged = strikes.size();
        boolean holds = source < firstHouse
                ? clearPeers(source)
                : isHouse(source) ? confine(cellsOf[source], Digits.of(digit)) : narrow(source);
        if (logging && (!holds || strikes.size() > logged)) {
            links.add(new Link(source, digit));
        }
        return holds;
    }

    private boolean clearPeers(int cell) {
        int digit = possible[cell];
        for (int i = 0; (digit & (digit - 1)) == 0 && i < peers[cell].length; i++) {
            if (!strike(peers[cell][i], digit)) {
                return false;
            }
        }
        return true;
    }

    private boolean narrow(int source) {
        int[] cells = cellsOf[source];
        Constraint constraint = constraints[source - firstPremise];
        for (int cell : cells) {
            narrowed[cell] = possible[cell];
        }
        if (!constraint.narrow(narrowed)) {
            return false;
        }
        for (int cell : cells) {
            strike(cell, ~narrowed[cell]);
        }
        for (int held = constraint.digitsHeld(); held != 0; held &= held - 1) {
            if (!confine(cells, Integer.lowestOneBit(held))) {
                return false;
            }
        }
        return true;
    }

    /** One of the cells holds the digit. */
    private boolean confine(int[] cells, int digit) {
        int count = 0;
        for (int cell : cells) {
            places[count] = cell;
            count += Integer.signum(possible[cell] & digit);
        }
        if (count <= 1) {
            return count == 1 && strike(places[0], ~digit);
        }
        for (int peer : peers[places[0]]) {
            if ((possible[peer] & digit) != 0 && seesPlaces(peer, count) && !strike(peer, digit)) {
                return false;
            }
        }
        return true;
    }

    private boolean seesPlaces(int cell, int count) {
        CellSet seen = board.peersOf(cell);
        for (int i = count - 1; i > 0; i--) {
            if (!seen.contains(places[i])) {
                return false;
            }
        }
        return true;
    }

    private boolean strike(int cell, int digits) {
        int lost = possible[cell] & digits;
        if (lost == 0) {
            return true;
        }
        if (logging) {
            strikes.add(new Strike(links.size(), cell, lost));
        }
        possible[cell] ^= lost;
        if (possible[cell] == 0) {
            emptied = cell;
            return false;
        }
        wake(cell);
        return true;
    }

    private void wake(int cell) {
        if (Digits.count(possible[cell]) == 1) {
            enqueue(cell);
        }
        for (int source : watchers[cell]) {
            enqueue(source);
        }
    }

    private void enqueue(int source) {
        if (!waiting[source]) {
            waiting[source] = true;
            queue[(head + waitingCount++) % queue.length] = source;
        }
    }
}
