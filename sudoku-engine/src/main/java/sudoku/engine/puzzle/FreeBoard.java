package sudoku.engine.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;

/**
 * A published board that is no grid of ours: any rectangle, with regions of any size or none. It can be played against
 * a stored solution, and is never solved.
 *
 * @param regions for each cell a number from 0, or {@link #NO_REGION}; they get thick borders, but are no rule by themselves
 * @param groups the sets of cells in which no digit repeats
 */
public record FreeBoard(BoardShape shape, List<Integer> regions, List<CellSet> groups) {
    /** More than any board has regions. */
    public static final int NO_REGION = 1000;

    /** Numbers the regions in the order of their first cells, so that boards that look alike are equal. */
    public FreeBoard {
        List<Integer> order = regions.stream()
                .filter(region -> region != NO_REGION)
                .distinct()
                .toList();
        regions = regions.stream()
                .map(region -> region == NO_REGION ? region : order.indexOf(region))
                .toList();
    }

    /**
     * Returns a board that claims no more than is known. Its rows, its columns and its regions each count as groups
     * only if none of them repeats a digit of the evidence. Rows and columns end where the regions do, since the cells
     * beyond are often a margin for clues.
     *
     * @param hasLines whether rows and columns may be rules at all
     * @param cages further groups, each judged by itself
     * @param evidence the stored solution, or else the givens
     */
    public static FreeBoard fitting(
            BoardShape shape, List<Integer> regions, boolean hasLines, List<CellSet> cages, Grid evidence) {
        CellSet area = areaOf(regions);
        List<List<CellSet>> sorts = new ArrayList<>();
        if (hasLines) {
            sorts.add(split(area, shape::rowOf));
            sorts.add(split(area, shape::columnOf));
        }
        sorts.add(cellsByRegion(regions.size(), regions::get));
        cages.forEach(cage -> sorts.add(List.of(cage)));
        List<CellSet> groups = sorts.stream()
                .filter(sort -> sort.stream().allMatch(group -> differ(group, evidence)))
                .flatMap(List::stream)
                .filter(group -> group.size() > 1)
                .distinct()
                .toList();
        return new FreeBoard(shape, regions, groups);
    }

    /** Returns the region of each cell. One that several lists name belongs to the first. */
    public static List<Integer> regionsOf(List<CellSet> lists, BoardShape shape) {
        List<Integer> regions = new ArrayList<>(Collections.nCopies(shape.cellCount(), NO_REGION));
        int number = 0;
        for (CellSet cells : lists) {
            CellSet fresh =
                    CellSet.where(regions.size(), cell -> cells.contains(cell) && regions.get(cell) == NO_REGION);
            for (int cell : fresh) {
                regions.set(cell, number);
            }
            number += fresh.isEmpty() ? 0 : 1;
        }
        return regions;
    }

    /** Returns the cells that are played: those that lie in regions, or all unless there are several regions. */
    public static CellSet areaOf(List<Integer> regions) {
        boolean several = cellsByRegion(regions.size(), regions::get).size() > 1;
        return CellSet.where(regions.size(), cell -> !several || regions.get(cell) != NO_REGION);
    }

    /** Returns the cells of each region. Those in no region are left out. */
    public static List<CellSet> cellsByRegion(int cellCount, IntUnaryOperator regionOf) {
        return split(CellSet.where(cellCount, cell -> regionOf.applyAsInt(cell) != NO_REGION), regionOf);
    }

    /** Returns the sets of cells that have the same key. */
    public static List<CellSet> split(CellSet cells, IntUnaryOperator keyOf) {
        Map<Integer, CellSet> byKey = new TreeMap<>();
        cells.forEach(cell -> byKey.merge(keyOf.applyAsInt(cell), CellSet.of(cell), CellSet::or));
        return List.copyOf(byKey.values());
    }

    private static boolean differ(CellSet group, Grid digits) {
        CellSet filled = group.and(digits.filledCells());
        return filled.stream().map(digits::get).distinct().count() == filled.size();
    }
}
