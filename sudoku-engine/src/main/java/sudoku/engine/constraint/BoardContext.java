package sudoku.engine.constraint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.DecisionDiagram;
import sudoku.api.Machine;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;

/**
 * What constraints may know of the board that they are made for.
 *
 * @param peers for each cell, those that may not share its digit
 * @param regions for each cell, the number of its region
 */
public record BoardContext(
        BoardShape shape, IntFunction<CellSet> peers, IntUnaryOperator regions, Combinations combinations) {
    /** Those of the built-in kinds, which are few. */
    private static final Map<List<Object>, DiagramEdges> DIAGRAMS = new ConcurrentHashMap<>();

    public int size() {
        return shape.size();
    }

    /** Tells whether each two of some cells are peers. */
    public boolean allDiffer(CellSet cells) {
        for (int cell : cells.toArray()) {
            if (!peers.apply(cell).containsAll(cells.without(cell))) {
                return false;
            }
        }
        return true;
    }

    /** Returns a relation that also knows whether its cells must differ. */
    public Constraint relate(int first, int second, Relation.Test test) {
        return relationOf(first, second, test);
    }

    private Relation relationOf(int first, int second, Relation.Test test) {
        boolean differ = peers.apply(first).contains(second);
        return new Relation(
                first, second, size(), (one, other) -> !(differ && one == other) && test.allows(one, other));
    }

    /** Relates many pairs of cells alike. Each pair is an array of two. */
    public List<Constraint> relateEach(List<int[]> pairs, Relation.Test test) {
        Map<Boolean, Relation> byWhetherPeers = new HashMap<>();
        return pairs.stream()
                .<Constraint>map(pair -> byWhetherPeers
                        .computeIfAbsent(
                                peers.apply(pair[0]).contains(pair[1]), differ -> relationOf(pair[0], pair[1], test))
                        .between(pair[0], pair[1]))
                .toList();
    }

    /** Relates each cell to the next. */
    public List<Constraint> relateAlong(int[] cells, Relation.Test test) {
        return IntStream.range(1, cells.length)
                .mapToObj(i -> relate(cells[i - 1], cells[i], test))
                .toList();
    }

    /** Relates each two cells that are fewer than so many steps apart, and returns a list that may be added to. */
    public List<Constraint> relateEachTwo(int[] cells, int steps, Relation.Test test) {
        List<Constraint> relations = new ArrayList<>();
        for (int i = 0; i < cells.length; i++) {
            for (int j = i + 1; j < Math.min(cells.length, i + steps); j++) {
                relations.add(relate(cells[i], cells[j], test));
            }
        }
        return relations;
    }

    /** Returns the constraints that groups have one sum: each against the smallest, as a person starts, and all at once. */
    public List<Constraint> sameTotal(List<CellSet> groups) {
        CellSet smallest = Collections.min(groups, Comparator.comparingInt(CellSet::size));
        Stream<Constraint> pairs =
                groups.stream().filter(group -> !group.equals(smallest)).map(group -> equalSums(group, smallest));
        return groups.size() < 2
                ? List.of()
                : Stream.concat(pairs, Stream.of(new SameTotal(new int[0], groups, this)))
                        .toList();
    }

    /** Returns the constraint that cells pass a machine, which is unrolled only the first time that its key is met. */
    public Constraint reading(int[] cells, Object key, Machine machine) {
        return new DiagramWalk(
                cells,
                DIAGRAMS.computeIfAbsent(
                        List.of(key, cells.length, size()),
                        fresh -> DiagramEdges.of(DecisionDiagram.of(machine, cells.length, size()))));
    }

    /** Returns the constraint that cells pass a plugin's diagram. Two cells are a relation, which hints word better. */
    public Constraint reading(int[] cells, DecisionDiagram diagram) {
        return cells.length == 2
                ? relate(cells[0], cells[1], diagram::allows)
                : new DiagramWalk(cells, DiagramEdges.of(diagram));
    }

    public Constraint addingUp(int[] cells, int total) {
        return new Sum(CellSet.of(cells), CellSet.EMPTY, total, this);
    }

    /** Returns the constraint that two groups of cells have the same sum. */
    public Constraint equalSums(CellSet one, CellSet other) {
        return new Sum(one, other, 0, this);
    }
}
