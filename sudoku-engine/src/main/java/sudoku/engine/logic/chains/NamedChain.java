package sudoku.engine.logic.chains;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.logic.chains.LinkGraph.Allowed;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;

/** An alternating chain that keeps to some kinds of link, and has a name of its own. Both its ends are of one digit. */
public record NamedChain(Set<Allowed> allowed, int mostStrongLinks, BiPredicate<Board, List<ChainNode>> hasShape)
        implements Finder {
    /** Nobody would follow a longer one. */
    private static final int LONGEST = 10;

    /** Returns the X-Chain. It has over two strong links, since with two it would be a Turbot Fish. */
    public static NamedChain ofOneDigit() {
        return new NamedChain(Set.of(Allowed.TWO_PLACES), LONGEST, (board, chain) -> chain.size() > 4);
    }

    /** Returns the XY-Chain. It has over three cells, since with three it would be an XY-Wing. */
    public static NamedChain ofCellsWithTwoDigits() {
        return new NamedChain(Set.of(Allowed.TWO_DIGITS), LONGEST, (board, chain) -> chain.size() > 6);
    }

    public static NamedChain grouped() {
        return new NamedChain(
                Set.of(Allowed.values()),
                LONGEST,
                (board, chain) -> chain.size() > 2 && chain.stream().anyMatch(ChainNode::isGroup));
    }

    public static NamedChain emptyRectangle() {
        return new NamedChain(
                Set.of(Allowed.TWO_PLACES, Allowed.TWO_GROUPS),
                2,
                (board, chain) -> chain.size() == 4
                        && !chain.get(0).isGroup()
                        && !chain.get(1).isGroup()
                        && isCrossInRegion(board, chain.get(2), chain.get(3)));
    }

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        LinkGraph graph = new LinkGraph(board, allowed);
        return IntStream.range(0, graph.nodeCount())
                .anyMatch(start -> graph.search(
                        start,
                        mostStrongLinks,
                        (chain, struck) -> hasShape.test(board, chain)
                                && take.test(AlternatingStory.finding(board, List.copyOf(chain), struck))));
    }

    /** Returns a shortest chain. */
    @Override
    public Optional<Finding> easiest(Board board) {
        LinkGraph graph = new LinkGraph(board, allowed);
        List<ChainNode> shortest = new ArrayList<>();
        List<Candidate> effects = new ArrayList<>();
        for (int start = 0; start < graph.nodeCount(); start++) {
            graph.search(start, shortest.isEmpty() ? mostStrongLinks : shortest.size() / 2 - 1, (chain, struck) -> {
                if (!hasShape.test(board, chain)) {
                    return false;
                }
                shortest.clear();
                effects.clear();
                shortest.addAll(chain);
                return effects.addAll(struck);
            });
        }
        return shortest.isEmpty() ? Optional.empty() : Optional.of(AlternatingStory.finding(board, shortest, effects));
    }

    private static boolean isCrossInRegion(Board board, ChainNode one, ChainNode other) {
        Geometry geometry = board.geometry();
        CellSet places = one.cells().or(other.cells());
        return places.size() > 2
                && places.equals(board.placesOf(one.digit())
                        .and(geometry.region(geometry.regionOf(places.first())).cells()));
    }
}
