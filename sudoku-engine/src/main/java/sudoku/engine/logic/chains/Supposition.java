package sudoku.engine.logic.chains;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.logic.clues.Fact;
import sudoku.engine.logic.core.Board;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.House;
import sudoku.engine.solve.Cancellation;

/**
 * Supposes a candidate true and follows singles and facts, breadth first, in search of a contradiction. The board is
 * left alone. Each link of the chain comes from a <em>source</em>: a cell, a house or a fact, numbered in that order.
 */
final class Supposition {
    /**
     * One look at a source.
     *
     * @param digit for a house, the digit whose places are looked at; otherwise 0
     */
    record Link(int source, int digit) {}

    /**
     * The links that lead from a candidate to a contradiction, which the last of them meets.
     *
     * @param length how long it is to tell
     */
    record Proof(Candidate supposed, List<Link> links, int length) {}

    /** The digits that a link, given by its index in the log, struck from a cell. */
    private record Strike(int link, int cell, int digits) {}

    private final List<Fact> facts;
    private final Board board;
    private final int firstHouse;
    private final int firstFact;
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

    /** The links that struck something, and last the one that met the contradiction. */
    private final List<Link> log = new ArrayList<>();

    private final List<Strike> strikes = new ArrayList<>();

    private int head;
    private int waitingCount;
    private boolean logging;
    private int emptied;

    Supposition(Board board, List<Fact> facts) {
        this.facts = facts;
        this.board = board;
        firstHouse = board.cellCount();
        firstFact = firstHouse + board.houses().count();
        constraints = facts.stream().map(fact -> fact.ways().constraint()).toArray(Constraint[]::new);
        cellsOf = new int[firstFact + constraints.length][];
        Arrays.setAll(
                cellsOf,
                source -> source < firstHouse
                        ? new int[] {source}
                        : source < firstFact
                                ? board.houses().members(source - firstHouse)
                                : constraints[source - firstFact].cells());
        watchers = new int[firstHouse][0];
        // Facts are looked at before houses, since a proof by clues is easier to follow.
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
        readBoard();
        possible = new int[firstHouse];
        narrowed = new int[firstHouse];
        places = new int[firstHouse];
        waiting = new boolean[cellsOf.length];
        queue = new int[cellsOf.length];
    }

    /** Catches up with the board's candidates. Its digits must be the same as before. */
    void readBoard() {
        Arrays.setAll(start, board::possibleAt);
    }

    /** Tells whether a proof's links lead to a contradiction from the candidates that the board has now. */
    boolean stillHolds(Proof proof) {
        readBoard();
        return board.has(proof.supposed()) && refutesBy(proof.supposed(), proof.links());
    }

    CellSet cellsReadBy(Proof proof) {
        CellSet cells = CellSet.EMPTY;
        for (Link link : proof.links()) {
            // A digit that a link strikes from a peer may be that peer's last.
            for (int cell : cellsOf[link.source()]) {
                cells = cells.with(cell).or(board.peersOf(cell));
            }
        }
        return cells;
    }

    /** Returns candidates that lead to a contradiction. Each counts as struck while the later ones are tried. */
    List<Candidate> refuted() {
        List<Candidate> refuted = new ArrayList<>();
        for (Candidate supposed : board.candidatesIn(board.emptyCells(), -1)) {
            if (refutes(supposed, false)) {
                refuted.add(supposed);
                start[supposed.cell()] &= ~Digits.of(supposed.digit());
                // A single lets the easier techniques go on, and they are far quicker.
                if (Digits.count(start[supposed.cell()]) == 1) {
                    break;
                }
            }
        }
        return refuted;
    }

    Optional<Proof> disprove(Candidate supposed) {
        return refutes(supposed, true)
                ? Optional.of(proofOf(
                        supposed,
                        strikesThatMatter().keySet().stream().map(log::get).toList()))
                : Optional.empty();
    }

    /** Leaves out each link that the contradiction can do without. */
    Proof pruned(Proof proof) {
        Proof shortest = proof;
        for (int i = proof.links().size() - 2;
                i >= 0;
                i = Math.min(i, shortest.links().size() - 1) - 1) {
            List<Link> fewer = new ArrayList<>(shortest.links());
            fewer.remove(i);
            if (refutesBy(proof.supposed(), fewer)) {
                shortest = proofOf(proof.supposed(), List.copyOf(log));
            }
        }
        return shortest;
    }

    /**
     * A link of a proof, with what a person needs to know of it. Its source is the house or the fact, or else the cell.
     *
     * @param struck those of its strikes that the contradiction rests on
     * @param lost all of its strikes
     */
    record Deduction(
            int cell,
            @Nullable House house,
            @Nullable Fact fact,
            int digit,
            List<Candidate> struck,
            List<Candidate> lost) {}

    /** Follows a proof again, and returns the links that its contradiction rests on. */
    List<Deduction> replay(Proof proof) {
        if (!refutesBy(proof.supposed(), proof.links())) {
            throw new IllegalStateException("The links do not refute " + proof.supposed());
        }
        List<Deduction> deductions = new ArrayList<>();
        strikesThatMatter().forEach((index, struck) -> {
            int source = log.get(index).source();
            List<Candidate> lost = strikes.stream()
                    .filter(strike -> strike.link() == index)
                    .flatMap(strike -> board.candidatesIn(CellSet.of(strike.cell()), strike.digits()).stream())
                    .toList();
            House house = isHouse(source) ? board.houses().get(source - firstHouse) : null;
            Fact fact = source >= firstFact ? facts.get(source - firstFact) : null;
            deductions.add(new Deduction(source, house, fact, log.get(index).digit(), struck, lost));
        });
        return deductions;
    }

    /** Returns the cell that the latest contradiction left with no digit, or -1 if a house or a fact failed. */
    int emptied() {
        return emptied;
    }

    /** Without facts, every link places a digit or meets the contradiction. */
    boolean followsSinglesOnly() {
        return facts.isEmpty();
    }

    /** A chain of singles is told without the link of the supposed cell, and with a sentence for an emptied one. */
    private Proof proofOf(Candidate supposed, List<Link> links) {
        int adjustment = (emptied >= 0 ? 1 : 0) - (links.get(0).source() == supposed.cell() ? 1 : 0);
        return new Proof(supposed, links, links.size() + (followsSinglesOnly() ? adjustment : 0));
    }

    private boolean refutes(Candidate supposed, boolean withLog) {
        Cancellation.check();
        begin(supposed, withLog);
        while (waitingCount > 0) {
            int source = queue[head];
            head = (head + 1) % queue.length;
            waitingCount--;
            waiting[source] = false;
            int logged = log.size();
            if (!(isHouse(source) ? lookAtHouse(source) : follow(source, 0))
                    || (followsSinglesOnly() && log.size() > logged && aWaitingHouseFails())) {
                return true;
            }
        }
        return false;
    }

    private boolean refutesBy(Candidate supposed, List<Link> links) {
        begin(supposed, true);
        return (followsSinglesOnly() && !follow(supposed.cell(), 0))
                || !links.stream().allMatch(link -> follow(link.source(), link.digit()));
    }

    /** Works back from the contradiction, and returns the strikes that it rests on by the index of their link. */
    private Map<Integer, List<Candidate>> strikesThatMatter() {
        int[] needed = new int[board.cellCount()];
        if (emptied >= 0) {
            needed[emptied] = -1;
        }
        Map<Integer, List<Candidate>> kept = new TreeMap<>();
        int next = strikes.size() - 1;
        for (int index = log.size() - 1; index >= 0; index--) {
            List<Candidate> struck = new ArrayList<>();
            for (; next >= 0 && strikes.get(next).link() == index; next--) {
                int cell = strikes.get(next).cell();
                for (int rest = strikes.get(next).digits() & needed[cell]; rest != 0; rest &= rest - 1) {
                    struck.add(new Candidate(cell, Digits.lowest(rest)));
                }
            }
            if (!struck.isEmpty() || kept.isEmpty()) {
                kept.put(index, struck);
                Link link = log.get(index);
                for (int cell : cellsOf[link.source()]) {
                    needed[cell] |= link.digit() == 0 ? -1 : Digits.of(link.digit());
                }
            }
        }
        return kept;
    }

    private boolean isHouse(int source) {
        return source >= firstHouse && source < firstFact;
    }

    private void begin(Candidate supposed, boolean withLog) {
        System.arraycopy(start, 0, possible, 0, start.length);
        Arrays.fill(waiting, false);
        waitingCount = 0;
        emptied = -1;
        logging = withLog;
        log.clear();
        strikes.clear();
        possible[supposed.cell()] = Digits.of(supposed.digit());
        wake(supposed.cell());
    }

    /** A house with no place for a digit ends the chain at once, before other singles can lead to a longer proof. */
    private boolean aWaitingHouseFails() {
        for (int source = firstHouse; source < firstFact; source++) {
            int missing = waiting[source] ? Digits.all(board.size()) : 0;
            for (int i = 0; missing != 0 && i < cellsOf[source].length; i++) {
                missing &= ~possible[cellsOf[source][i]];
            }
            if (missing != 0) {
                return !follow(source, Digits.lowest(missing));
            }
        }
        return false;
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
        // A digit with more than three places seldom has a common peer to be struck from.
        int scarce = Digits.all(board.size()) & ~settled & ~(followsSinglesOnly() ? twice : often);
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
            log.add(new Link(source, digit));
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
        Constraint constraint = constraints[source - firstFact];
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

    /** Follows up the knowledge that one of some cells holds a digit, which is given as a mask. */
    private boolean confine(int[] cells, int digit) {
        int count = 0;
        for (int cell : cells) {
            places[count] = cell;
            count += Integer.signum(possible[cell] & digit);
        }
        if (count <= 1) {
            // In a chain of singles, one link places a digit and also strikes it from its peers.
            return count == 1 && strike(places[0], ~digit) && (!followsSinglesOnly() || clearPeers(places[0]));
        }
        if (followsSinglesOnly()) {
            return true;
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
            strikes.add(new Strike(log.size(), cell, lost));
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
