package sudoku.engine.logic.chains;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.puzzle.Candidate;

/** Strong and weak links take turns, from a strong one to a strong one, so one end of the chain is true. */
public final class AlternatingChain implements Finder {
    private static final int UNLIMITED = Integer.MAX_VALUE;

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        ChainSearch search = new ChainSearch(board);
        for (Candidate start : search.starts()) {
            for (Candidate end : search.ends(start, UNLIMITED, UNLIMITED)) {
                if (take.test(finding(board, search, search.chainTo(end)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns a shortest chain. */
    @Override
    public Optional<Finding> easiest(Board board) {
        ChainSearch search = new ChainSearch(board);
        List<Candidate> shortest = List.of();
        for (Candidate start : search.starts()) {
            List<Candidate> ends = search.ends(start, shortest.isEmpty() ? UNLIMITED : shortest.size() / 2 - 1, 1);
            if (!ends.isEmpty()) {
                shortest = search.chainTo(ends.get(0));
            }
        }
        return shortest.isEmpty() ? Optional.empty() : Optional.of(finding(board, search, shortest));
    }

    /** Grading needs only the ends of chains, and any will do, so it stops once it has a few effects. */
    @Override
    public boolean advance(Board board) {
        List<Candidate> struck = new ArrayList<>();
        ChainSearch search = new ChainSearch(board);
        for (Candidate start : search.starts()) {
            for (Candidate end : search.ends(start, UNLIMITED, UNLIMITED)) {
                struck.addAll(search.commonRivals(start, end));
            }
            if (struck.size() >= board.size()) {
                break;
            }
        }
        board.apply(List.of(), struck);
        return !struck.isEmpty();
    }

    private static Finding finding(Board board, ChainSearch search, List<Candidate> chain) {
        List<Candidate> struck = search.commonRivals(chain.get(0), chain.get(chain.size() - 1));
        return AlternatingStory.finding(board, chain.stream().map(ChainNode::of).toList(), struck);
    }
}
