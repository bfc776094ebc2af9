package sudoku.engine.generate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.generate.Filler.Filled;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;

/**
 * Cells to empty and cells to keep, so that a pattern that chance would hardly ever make is there from the start.
 * Whether the puzzle then needs it is still for the grading to say.
 */
record PlantedPattern(CellSet empty, CellSet keep) {
    private static final int SKETCHES = 12;

    /** Returns a plan, if the technique is rare enough to need one. */
    static Optional<PlantedPattern> toPlant(Technique technique, Filled filled, Random random) {
        if (!technique.canBeNeededOn(filled.geometry()) || filled.geometry().gridCount() > 1) {
            return Optional.empty();
        }
        return switch (technique) {
            case HIDDEN_TRIPLE -> Optional.of(hiddenSubset(filled, 3, random));
            case HIDDEN_QUAD -> Optional.of(hiddenSubset(filled, 4, random));
            case NAKED_QUAD ->
                Optional.of(hiddenSubset(filled, filled.geometry().size() - 4, random));
            case X_WING -> Optional.of(fish(filled, 2, random));
            case SWORDFISH -> Optional.of(fish(filled, 3, random));
            case JELLYFISH -> Optional.of(fish(filled, 4, random));
            default -> Optional.empty();
        };
    }

    /** Of a few sketches, takes the one that ties down the fewest givens. */
    private static PlantedPattern hiddenSubset(Filled filled, int size, Random random) {
        return Stream.generate(() -> sketchHiddenSubset(filled, size, random))
                .limit(SKETCHES)
                .min(Comparator.comparingInt(pattern -> pattern.keep().size()))
                .orElseThrow();
    }

    /** Empties a house, and keeps givens outside it that shut some digits out of all cells but their own. */
    private static PlantedPattern sketchHiddenSubset(Filled filled, int size, Random random) {
        Geometry geometry = filled.geometry();
        Grid solution = filled.solution();
        CellSet house =
                geometry.houses().get(random.nextInt(geometry.houses().size())).cells();
        CellSet subset = CellSet.of(Arrays.copyOf(Shuffle.of(house.toArray(), random), size));
        CellSet keep = CellSet.EMPTY;
        for (int cell : subset) {
            CellSet holders = solution.cellsWith(solution.get(cell)).minus(house);
            keep = keep.or(geometry.fewPeersCovering(house.minus(subset), holders));
        }
        return new PlantedPattern(house, keep);
    }

    /** Empties a digit everywhere, and keeps some lines filled except where they cross the lines of their own digit. */
    private static PlantedPattern fish(Filled filled, int size, Random random) {
        Geometry geometry = filled.geometry();
        CellSet holders = filled.solution().cellsWith(1 + random.nextInt(geometry.size()));
        int rows = 0;
        int columns = 0;
        for (int cell : Arrays.copyOf(Shuffle.of(holders.toArray(), random), size)) {
            rows |= 1 << geometry.rowOf(cell);
            columns |= 1 << geometry.columnOf(cell);
        }
        CellSet inRows = geometry.linesOf(0, true, rows);
        CellSet inColumns = geometry.linesOf(0, false, columns);
        CellSet keep = random.nextBoolean() ? inRows.minus(inColumns) : inColumns.minus(inRows);
        return new PlantedPattern(holders.or(inRows.and(inColumns)), keep);
    }
}
