package sudoku.engine.logic.chains;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import sudoku.engine.board.BitRows;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.TwoPlaces;
import sudoku.engine.puzzle.Candidate;

/**
 * A breadth-first search for alternating chains on one position. It supposes that the start is false; a strong link
 * then makes some candidate true, which makes its rivals false, and so on. Candidates are numbered as <em>nodes</em>.
 */
final class ChainSearch {
    private static final int DIGIT_BITS = 5;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private final Board board;
    /** For each node, the first of its strong links, as an index from 1 into the next two lists. */
    private final int[] firstLink;

    private final int[] linkTarget;
    private final int[] nextLink;
    private int linkCount;
    /** By digit, the cells where it has a strong link: only there can a chain go on. */
    private final BitRows linked;

    /** For a node found true, the false one that made it so; and the other way round. */
    private final int[] trueBecause;

    private final int[] falseBecause;
    private final int[] trueInSearch;
    private final int[] queue;
    private final BitRows unvisited;
    private int queued;
    private int searches;

    ChainSearch(Board board) {
        this.board = board;
        int nodes = board.cellCount() << DIGIT_BITS;
        firstLink = new int[nodes];
        linkTarget = new int[2 * (board.cellCount() + board.houses().count() * board.size()) + 1];
        nextLink = new int[linkTarget.length];
        linked = new BitRows(board.size() + 1, board.cellCount());
        trueBecause = new int[nodes];
        falseBecause = new int[nodes];
        trueInSearch = new int[nodes];
        queue = new int[board.cellCount() * board.size()];
        unvisited = new BitRows(board.size() + 1, board.cellCount());
        for (int digit = 1; digit <= board.size(); digit++) {
            for (TwoPlaces link : TwoPlaces.of(board, digit)) {
                addLink(node(link.from(), digit), node(link.to(), digit));
            }
        }
        for (int cell : board.cellsWithCandidates(2).toArray()) {
            int digits = board.candidatesAt(cell);
            int low = node(cell, Digits.lowest(digits));
            int high = node(cell, Digits.highest(digits));
            addLink(low, high);
            addLink(high, low);
        }
    }

    /** Returns the candidates that a chain can start from. */
    List<Candidate> starts() {
        List<Candidate> starts = new ArrayList<>();
        for (int node = 0; node < firstLink.length; node++) {
            if (firstLink[node] != 0) {
                starts.add(candidate(node));
            }
        }
        return starts;
    }

    /** Returns the far ends of the chains from a start that rule something out, nearest first, stopping once it has enough. */
    List<Candidate> ends(Candidate start, int mostStrongLinks, int enough) {
        searches++;
        unvisited.copyFrom(linked);
        queued = 0;
        // Coming back to the start proves nothing that a shorter chain does not.
        trueInSearch[node(start.cell(), start.digit())] = searches;
        makeFalse(start.cell(), start.digit(), -1);
        List<Candidate> ends = new ArrayList<>();
        int length = 0;
        int firstOfNextLength = 0;
        for (int head = 0; head < queued && ends.size() < enough; head++) {
            if (head == firstOfNextLength) {
                firstOfNextLength = queued;
                if (++length > mostStrongLinks) {
                    break;
                }
            }
            followStrongLinks(start, queue[head], ends);
        }
        return ends;
    }

    /** Returns the chain to an end that the latest call of {@link #ends} found. */
    List<Candidate> chainTo(Candidate end) {
        List<Candidate> chain = new ArrayList<>();
        for (int node = node(end.cell(), end.digit()); node >= 0; node = falseBecause[trueBecause[node]]) {
            chain.add(candidate(node));
            chain.add(candidate(trueBecause[node]));
        }
        Collections.reverse(chain);
        return chain;
    }

    /** Returns the candidates that are false if either of two is true. */
    List<Candidate> commonRivals(Candidate one, Candidate other) {
        if (one.digit() == other.digit()) {
            return board.candidatesIn(
                    board.placesSeeing(one.digit(), one.cell(), other.cell()), Digits.of(one.digit()));
        }
        if (one.cell() == other.cell()) {
            return board.candidatesIn(CellSet.of(one.cell()), ~(Digits.of(one.digit()) | Digits.of(other.digit())));
        }
        List<Candidate> rivals = board.candidatesIn(CellSet.of(one.cell()), Digits.of(other.digit()));
        rivals.addAll(board.candidatesIn(CellSet.of(other.cell()), Digits.of(one.digit())));
        return rivals;
    }

    private void followStrongLinks(Candidate start, int falseNode, List<Candidate> ends) {
        for (int link = firstLink[falseNode]; link != 0; link = nextLink[link]) {
            int node = linkTarget[link];
            if (trueInSearch[node] != searches) {
                trueInSearch[node] = searches;
                trueBecause[node] = falseNode;
                if (rulesOutSomething(start, node >> DIGIT_BITS, node & DIGIT_MASK)) {
                    ends.add(candidate(node));
                }
                makeRivalsFalse(node);
            }
        }
    }

    private boolean rulesOutSomething(Candidate start, int cell, int digit) {
        if (digit == start.digit()) {
            return !board.placesSeeing(digit, start.cell(), cell).isEmpty();
        }
        if (cell == start.cell()) {
            return Digits.count(board.candidatesAt(cell)) > 2;
        }
        return board.peersOf(cell).contains(start.cell())
                && (Digits.contains(board.candidatesAt(cell), start.digit())
                        || Digits.contains(board.candidatesAt(start.cell()), digit));
    }

    private void makeRivalsFalse(int node) {
        int cell = node >> DIGIT_BITS;
        int digit = node & DIGIT_MASK;
        for (int rest = board.candidatesAt(cell) & ~Digits.of(digit); rest != 0; rest &= rest - 1) {
            int other = Digits.lowest(rest);
            if (unvisited.contains(other, cell)) {
                makeFalse(cell, other, node);
            }
        }
        CellSet peers = board.peersOf(cell);
        for (int word = 0; word < unvisited.words(); word++) {
            for (long rest = unvisited.word(digit, word) & peers.word(word); rest != 0; rest &= rest - 1) {
                makeFalse(word * Long.SIZE + Long.numberOfTrailingZeros(rest), digit, node);
            }
        }
    }

    private void makeFalse(int cell, int digit, int cause) {
        unvisited.remove(digit, cell);
        falseBecause[node(cell, digit)] = cause;
        queue[queued++] = node(cell, digit);
    }

    private void addLink(int from, int to) {
        linkTarget[++linkCount] = to;
        nextLink[linkCount] = firstLink[from];
        firstLink[from] = linkCount;
        linked.add(from & DIGIT_MASK, from >> DIGIT_BITS);
    }

    private static int node(int cell, int digit) {
        return cell << DIGIT_BITS | digit;
    }

    private static Candidate candidate(int node) {
        return new Candidate(node >> DIGIT_BITS, node & DIGIT_MASK);
    }
}
