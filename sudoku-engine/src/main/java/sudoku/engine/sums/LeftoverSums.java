package sudoku.engine.sums;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Sum;

/**
 * Finds sums that no clue states. The digits of some whole houses have a known total. Take away the known sums that lie
 * in them, and the cells left over inside, less those of the sums that stick out, have a known total too.
 */
public final class LeftoverSums {
    /** Which sums to take away, by how many of their open cells lie inside the houses. */
    public enum Choice {
        WHOLLY_INSIDE,
        MOSTLY_INSIDE,
        PARTLY_INSIDE;

        private boolean takes(int inside, int outside) {
            return this == WHOLLY_INSIDE ? outside == 0 : this == PARTLY_INSIDE || inside > outside;
        }
    }

    /**
     * What is left of some houses.
     *
     * @param taken the indices of the sums that were taken away
     * @param covered the cells of those sums
     * @param inside the open cells of the houses that the sums miss
     * @param outside the open cells of the sums that stick out of the houses
     * @param difference the total of all the cells that the sums miss less all that stick out, filled ones included
     */
    public record Leftover(List<Integer> taken, CellSet covered, CellSet inside, CellSet outside, int difference) {
        public CellSet added() {
            return inside.isEmpty() ? outside : inside;
        }

        public CellSet subtracted() {
            return inside.isEmpty() ? CellSet.EMPTY : outside;
        }

        public int cellCount() {
            return inside.size() + outside.size();
        }
    }

    private static final int[] NONE = {};

    private final int size;
    private final List<Sum> parts;
    private final CellSet[] cells;
    private final int fewestCells;
    private final int mostCells;
    private final Choice[] choices;

    /** For each part, the earlier ones that share a cell with it. */
    private final int[][] overlapping;

    private final boolean anyOverlap;

    private final int[] openCounts;
    private final int[] insideCounts;
    private final int[] touching;
    private final boolean[] isTaken;
    private final int[] taken;
    private CellSet open = CellSet.EMPTY;

    /** @param parts sums that subtract nothing */
    public LeftoverSums(int size, List<Sum> parts, int fewestCells, int mostCells, Choice... choices) {
        this.fewestCells = fewestCells;
        this.size = size;
        this.parts = parts;
        this.mostCells = mostCells;
        this.choices = choices;
        cells = new CellSet[parts.size()];
        overlapping = new int[parts.size()][];
        CellSet earlier = CellSet.EMPTY;
        int cellCount = 0;
        for (int part = 0; part < cells.length; part++) {
            CellSet own = parts.get(part).added();
            cells[part] = own;
            cellCount += own.size();
            overlapping[part] = own.intersects(earlier)
                    ? IntStream.range(0, part)
                            .filter(other -> cells[other].intersects(own))
                            .toArray()
                    : NONE;
            earlier = earlier.or(own);
        }
        anyOverlap = earlier.size() < cellCount;
        openCounts = new int[parts.size()];
        insideCounts = new int[parts.size()];
        touching = new int[parts.size()];
        isTaken = new boolean[parts.size()];
        taken = new int[parts.size()];
    }

    /** Tells whether a constraint is a sum that can be taken away. */
    public static boolean isPart(Constraint constraint) {
        return constraint instanceof Sum sum && sum.subtracted().isEmpty();
    }

    /** Says which cells are still to be filled. Only those count as left over. */
    public void setOpen(CellSet empty) {
        open = empty;
        Arrays.setAll(openCounts, part -> cellsOf(part).countIn(open));
    }

    /** Hands over what each choice leaves of some whole houses, unless that is too many cells, as it mostly is. */
    public void examine(CellSet houses, Consumer<Leftover> found) {
        CellSet inside = houses.and(open);
        int touchingCount = 0;
        int fewestLeft = 0;
        for (int part = 0; part < parts.size(); part++) {
            insideCounts[part] = openCounts[part] == 0 ? 0 : cellsOf(part).countIn(inside);
            touching[touchingCount] = part;
            touchingCount += Integer.signum(insideCounts[part]);
            // A sum that crosses the border leaves its cells on one side over, unless another sum takes them.
            fewestLeft += Math.min(insideCounts[part], openCounts[part] - insideCounts[part]);
            if (fewestLeft > mostCells && !anyOverlap) {
                return;
            }
        }
        for (Choice choice : choices) {
            int takenCount = 0;
            int left = inside.size();
            for (int i = 0; i < touchingCount; i++) {
                int part = touching[i];
                int outside = openCounts[part] - insideCounts[part];
                if (choice.takes(insideCounts[part], outside) && !isAnyTaken(overlapping[part])) {
                    isTaken[part] = true;
                    taken[takenCount++] = part;
                    left += outside - insideCounts[part];
                }
            }
            if (takenCount > 0 && left >= fewestCells && left <= mostCells) {
                found.accept(leftoverOf(houses, inside, Arrays.copyOf(taken, takenCount)));
            }
            for (int i = 0; i < takenCount; i++) {
                isTaken[taken[i]] = false;
            }
        }
    }

    private boolean isAnyTaken(int[] some) {
        for (int part : some) {
            if (isTaken[part]) {
                return true;
            }
        }
        return false;
    }

    private Leftover leftoverOf(CellSet houses, CellSet inside, int[] takenAway) {
        List<Integer> indices = new ArrayList<>(takenAway.length);
        CellSet covered = CellSet.EMPTY;
        int difference = houses.size() / size * Digits.sum(Digits.all(size));
        for (int part : takenAway) {
            indices.add(part);
            covered = covered.or(cellsOf(part));
            difference -= parts.get(part).total();
        }
        return new Leftover(
                indices, covered, inside.minus(covered), covered.and(open).minus(inside), difference);
    }

    private CellSet cellsOf(int part) {
        return cells[part];
    }
}
