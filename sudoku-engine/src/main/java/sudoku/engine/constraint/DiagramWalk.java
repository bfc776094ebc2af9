package sudoku.engine.constraint;

import java.util.Arrays;

/** Cells whose digits must spell a path through a decision diagram. It does not know which of them are peers. */
public final class DiagramWalk implements Constraint {
    private static final int UNREACHED = -1;

    private final int[] cells;
    private final int[] firstEdge;
    private final int[] digits;
    private final int[] target;
    /** The nodes that the candidates reach, layer by layer, and where each layer begins among them. */
    private final int[] reached;

    private final int[] layerStart;
    /** For each node, the digits that are on every path to it. */
    private final int[] onEveryPath;

    private final boolean[] leadsToTheEnd;
    private int held;
    private int widest;

    public DiagramWalk(int[] cells, DiagramEdges edges) {
        this.cells = cells;
        firstEdge = edges.firstEdge();
        digits = edges.digits();
        target = edges.target();
        reached = new int[firstEdge.length];
        layerStart = new int[cells.length + 1];
        onEveryPath = new int[firstEdge.length];
        leadsToTheEnd = new boolean[firstEdge.length];
        Arrays.fill(onEveryPath, UNREACHED);
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public int digitsHeld() {
        return held;
    }

    @Override
    public int exactUpTo() {
        return 0;
    }

    /** The nodes of a layer that are still of use are the situations that must be told apart there. */
    @Override
    public int cases(int[] candidates) {
        narrow(candidates.clone());
        return widest;
    }

    @Override
    public boolean narrow(int[] candidates) {
        int end = firstEdge.length - 1;
        int count = walkForwards(candidates);
        held = onEveryPath[end];
        for (int i = 1; i < count; i++) {
            onEveryPath[reached[i]] = UNREACHED;
        }
        widest = 1;
        leadsToTheEnd[end] = true;
        for (int place = cells.length - 1; place >= 0 && held != UNREACHED; place--) {
            candidates[cells[place]] = digitsOfUse(place, candidates[cells[place]]);
        }
        return held != UNREACHED;
    }

    private int walkForwards(int[] candidates) {
        int count = 1;
        onEveryPath[0] = 0;
        for (int place = 0; place < cells.length; place++) {
            int open = candidates[cells[place]];
            layerStart[place + 1] = count;
            for (int i = layerStart[place]; i < layerStart[place + 1]; i++) {
                int node = reached[i];
                for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
                    int usable = digits[edge] & open;
                    if (usable != 0) {
                        int next = target[edge];
                        if (onEveryPath[next] == UNREACHED) {
                            reached[count++] = next;
                        }
                        onEveryPath[next] &= onEveryPath[node] | ((usable & (usable - 1)) == 0 ? usable : 0);
                    }
                }
            }
        }
        return count;
    }

    private int digitsOfUse(int place, int open) {
        int ofUse = 0;
        int nodes = 0;
        for (int i = layerStart[place]; i < layerStart[place + 1]; i++) {
            int node = reached[i];
            int onward = 0;
            for (int edge = firstEdge[node]; edge < firstEdge[node + 1]; edge++) {
                onward |= leadsToTheEnd[target[edge]] ? digits[edge] & open : 0;
            }
            leadsToTheEnd[node] = onward != 0;
            nodes += Integer.signum(onward);
            ofUse |= onward;
        }
        widest = Math.max(widest, nodes);
        return ofUse;
    }
}
