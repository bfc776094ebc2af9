package sudoku.engine.sums;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Geometry;

/** The places where a band of neighbouring lines is nearly covered by as many regions. They depend on the layout alone. */
public final class BandSplits {
    /** More cells than this are too many to compare by eye, and seldom lack a digit. */
    private static final int MOST_CELLS = 5;

    /**
     * A band and its regions, each as a mask of numbers.
     *
     * @param inside the cells of the band that the regions miss
     * @param outside the cells of the regions that stick out of the band
     */
    public record Split(boolean rows, int lines, int regions, CellSet inside, CellSet outside) {}

    private final Geometry geometry;
    private final List<Split> splits = new ArrayList<>();

    private BandSplits(Geometry geometry) {
        this.geometry = geometry;
        int size = geometry.size();
        // On usual boxes, or for a band of one line, the law of leftovers finds nothing that intersections do not.
        for (int width = 2; width <= size - 2 && !geometry.hasUsualBoxes() && geometry.gridCount() == 1; width++) {
            for (int first = 0; first + width <= size; first++) {
                boolean atEdge = first == 0 || first + width == size;
                // A wide band at the edge has the same leftovers as the narrow one opposite.
                if (!atEdge || 2 * width <= size) {
                    int lines = ((1 << width) - 1) << first;
                    chooseRegions(true, lines, geometry.linesOf(0, true, lines), 0, 0, CellSet.EMPTY, CellSet.EMPTY);
                    chooseRegions(false, lines, geometry.linesOf(0, false, lines), 0, 0, CellSet.EMPTY, CellSet.EMPTY);
                }
            }
        }
        splits.sort(Comparator.comparingInt((Split split) -> split.inside().size())
                .thenComparingInt(split -> Integer.bitCount(split.lines())));
    }

    /** Returns the splits, those with the fewest leftover cells first. */
    public static List<Split> of(Geometry geometry) {
        return Collections.unmodifiableList(geometry.withoutClues().derived(BandSplits.class, BandSplits::new).splits);
    }

    private void chooseRegions(
            boolean rows, int lines, CellSet band, int region, int chosen, CellSet inside, CellSet outside) {
        if (inside.size() > MOST_CELLS || outside.size() > MOST_CELLS) {
            return;
        }
        if (region < geometry.size()) {
            CellSet cells = geometry.region(region).cells();
            chooseRegions(rows, lines, band, region + 1, chosen | 1 << region, inside, outside.or(cells.minus(band)));
            chooseRegions(rows, lines, band, region + 1, chosen, inside.or(cells.and(band)), outside);
        } else if (inside.size() == outside.size() && !inside.isEmpty()) {
            splits.add(new Split(rows, lines, chosen, inside, outside));
        }
    }
}
