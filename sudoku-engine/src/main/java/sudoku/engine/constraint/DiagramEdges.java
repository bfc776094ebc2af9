package sudoku.engine.constraint;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import sudoku.api.DecisionDiagram;
import sudoku.engine.board.Digits;

/**
 * A decision diagram in the form that is quick to walk. Its nodes are numbered through all layers, from the start to a
 * last one that stands for success, and the digits that lead from one node to the same other share an edge.
 *
 * @param firstEdge for each node and one more, where its edges begin
 * @param digits for each edge, a mask
 * @param target for each edge, the node that it leads to
 */
@SuppressWarnings("ArrayRecordComponent") // They are never compared or changed.
public record DiagramEdges(int[] firstEdge, int[] digits, int[] target) {
    private static final Map<DecisionDiagram, DiagramEdges> OF_CLUES = Collections.synchronizedMap(new WeakHashMap<>());

    /** Returns the edges of a diagram that a clue holds. They are kept for as long as it is. */
    public static DiagramEdges of(DecisionDiagram diagram) {
        return OF_CLUES.computeIfAbsent(diagram, DiagramEdges::list);
    }

    private static DiagramEdges list(DecisionDiagram diagram) {
        IntStream.Builder firstEdge = IntStream.builder();
        IntStream.Builder digits = IntStream.builder();
        IntStream.Builder target = IntStream.builder();
        int edges = 0;
        int nextLayer = 0;
        for (int place = 0; place < diagram.length(); place++) {
            // A diagram that allows nothing still has a start.
            int width = Math.max(1, diagram.width(place));
            nextLayer += width;
            for (int node = 0; node < width; node++) {
                Map<Integer, Integer> masks = new TreeMap<>();
                for (int digit = 1; digit <= diagram.size(); digit++) {
                    masks.merge(diagram.next(place, node, digit), Digits.of(digit), (one, other) -> one | other);
                }
                masks.remove(-1);
                firstEdge.add(edges);
                edges += masks.size();
                for (Map.Entry<Integer, Integer> edge : masks.entrySet()) {
                    target.add(nextLayer + edge.getKey());
                    digits.add(edge.getValue());
                }
            }
        }
        return new DiagramEdges(
                firstEdge.add(edges).build().toArray(),
                digits.build().toArray(),
                target.build().toArray());
    }
}
