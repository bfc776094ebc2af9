package sudoku.engine.logic.chains;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.HousePlaces;
import sudoku.engine.puzzle.Candidate;

/** The strong links of some kinds on one position, and the weak links between their ends. */
final class LinkGraph {
    /** Beyond this, a house's places are too many to see as two groups. */
    private static final int MOST_GROUPED_PLACES = 6;

    /** A kind of link. Weak links between peers are always allowed. */
    enum Allowed {
        /** A digit has two places in a house. */
        TWO_PLACES,
        /** A digit's places in a house are two groups, or a group and a cell. */
        TWO_GROUPS,
        /** A cell has two candidates. */
        TWO_DIGITS,
        /** The weak link between two digits of one cell. */
        SAME_CELL
    }

    private final Board board;
    private final List<ChainNode> nodes = new ArrayList<>();
    private final Map<ChainNode, Integer> numbers = new HashMap<>();
    private final List<Set<Integer>> partners = new ArrayList<>();
    private final CellSet[] seeing;
    private final int[][] strong;
    private final int[][] weak;

    LinkGraph(Board board, Set<Allowed> allowed) {
        this.board = board;
        HousePlaces.search(board, places -> {
            linkWithin(places.cells(), places.digit(), allowed);
            return false;
        });
        for (int cell : allowed.contains(Allowed.TWO_DIGITS) ? board.cellsWithCandidates(2) : CellSet.EMPTY) {
            int digits = board.candidatesAt(cell);
            link(
                    new ChainNode(CellSet.of(cell), Digits.lowest(digits)),
                    new ChainNode(CellSet.of(cell), Digits.highest(digits)));
        }
        seeing = nodes.stream()
                .map(node -> board.placesSeeing(node.digit(), node.cells()))
                .toArray(CellSet[]::new);
        strong = partners.stream()
                .map(ends -> ends.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        weak = new int[nodes.size()][];
        boolean sameCell = allowed.contains(Allowed.SAME_CELL);
        Arrays.setAll(
                weak,
                one -> IntStream.range(0, weak.length)
                        .filter(other -> areRivals(one, other, sameCell))
                        .toArray());
    }

    int nodeCount() {
        return nodes.size();
    }

    /** Offers the shortest chain from a start to each end with which it rules something out, until one is taken. */
    boolean search(int start, int mostStrongLinks, BiPredicate<List<ChainNode>, List<Candidate>> take) {
        int[] before = new int[nodes.size()];
        Arrays.fill(before, -1);
        before[start] = start;
        List<Integer> falseNodes = List.of(start);
        for (int length = 1; length <= mostStrongLinks && !falseNodes.isEmpty(); length++) {
            List<Integer> next = new ArrayList<>();
            for (int off : falseNodes) {
                for (int on : strong[off]) {
                    if (before[on] >= 0) {
                        continue;
                    }
                    before[on] = off;
                    List<Candidate> struck = ruledOutByEither(start, on);
                    if (!struck.isEmpty() && take.test(pathTo(on, before), struck)) {
                        return true;
                    }
                    for (int rival : weak[on]) {
                        if (before[rival] < 0) {
                            before[rival] = on;
                            next.add(rival);
                        }
                    }
                }
            }
            falseNodes = next;
        }
        return false;
    }

    private void linkWithin(CellSet places, int digit, Set<Allowed> allowed) {
        if (places.size() == 2 && allowed.contains(Allowed.TWO_PLACES)) {
            link(new ChainNode(CellSet.of(places.first()), digit), new ChainNode(CellSet.of(places.last()), digit));
        } else if (places.size() > 2 && places.size() <= MOST_GROUPED_PLACES && allowed.contains(Allowed.TWO_GROUPS)) {
            for (int crossing : places.stream()
                    .flatMap(cell -> IntStream.of(board.houses().around(cell)))
                    .distinct()
                    .toArray()) {
                CellSet group = places.and(board.houses().cells(crossing));
                CellSet rest = places.minus(group);
                if (!rest.isEmpty() && liesInASecondHouse(rest, places)) {
                    link(new ChainNode(group, digit), new ChainNode(rest, digit));
                }
            }
        }
    }

    private boolean liesInASecondHouse(CellSet part, CellSet whole) {
        return IntStream.of(board.houses().around(part.first()))
                .mapToObj(board.houses()::cells)
                .anyMatch(house -> house.containsAll(part) && !house.containsAll(whole));
    }

    private void link(ChainNode one, ChainNode other) {
        int first = numberOf(one);
        int second = numberOf(other);
        partners.get(first).add(second);
        partners.get(second).add(first);
    }

    private int numberOf(ChainNode node) {
        return numbers.computeIfAbsent(node, added -> {
            nodes.add(added);
            partners.add(new TreeSet<>());
            return nodes.size() - 1;
        });
    }

    private boolean areRivals(int one, int other, boolean sameCell) {
        ChainNode first = nodes.get(one);
        ChainNode second = nodes.get(other);
        return first.digit() == second.digit()
                ? seeing[one].containsAll(second.cells())
                : sameCell && first.cells().equals(second.cells()) && !first.isGroup();
    }

    private List<Candidate> ruledOutByEither(int one, int other) {
        int digit = nodes.get(one).digit();
        return digit == nodes.get(other).digit() && seeing[one].intersects(seeing[other])
                ? board.candidatesIn(seeing[one].and(seeing[other]), Digits.of(digit))
                : List.of();
    }

    private List<ChainNode> pathTo(int end, int[] before) {
        List<ChainNode> path = new ArrayList<>(List.of(nodes.get(end)));
        for (int node = end; before[node] != node; node = before[node]) {
            path.add(0, nodes.get(before[node]));
        }
        return path;
    }
}
