package sudoku.engine.solve;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Sum;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.sums.LeftoverSums;
import sudoku.engine.sums.LeftoverSums.Choice;

/** The {@link LeftoverSums} of an empty board, as further constraints for the search. Seeds depend on their order. */
final class ImpliedSums {
    /** Larger sums seldom rule anything out, and cost time whenever one of their cells changes. */
    private static final int MOST_CELLS = 6;

    private ImpliedSums() {}

    static List<Sum> of(Geometry geometry, List<Constraint> constraints, BoardContext context) {
        List<Sum> parts = constraints.stream()
                .filter(LeftoverSums::isPart)
                .map(Sum.class::cast)
                .toList();
        LeftoverSums search = new LeftoverSums(geometry.size(), parts, 0, MOST_CELLS, Choice.values());
        search.setOpen(geometry.allCells());
        Map<List<CellSet>, Sum> found = new LinkedHashMap<>();
        for (CellSet area : parts.isEmpty() ? Set.<CellSet>of() : areasOf(geometry)) {
            search.examine(area, left -> {
                int total = left.inside().isEmpty() ? -left.difference() : left.difference();
                // With no cell left, a total other than 0 is a contradiction, and is worth keeping as one.
                if (left.cellCount() > 0 || total != 0) {
                    found.computeIfAbsent(
                            List.of(left.added(), left.subtracted()),
                            cells -> new Sum(left.added(), left.subtracted(), total, context));
                }
            });
        }
        return List.copyOf(found.values());
    }

    /** Returns each house and each band of lines. */
    private static Set<CellSet> areasOf(Geometry geometry) {
        Set<CellSet> areas = new LinkedHashSet<>();
        geometry.houses().forEach(house -> areas.add(house.cells()));
        for (int width = 2; width <= geometry.size(); width++) {
            for (int first = 0; first + width <= geometry.size(); first++) {
                for (int grid = 0; grid < geometry.gridCount(); grid++) {
                    areas.add(geometry.linesOf(grid, true, Digits.all(width) << first));
                    areas.add(geometry.linesOf(grid, false, Digits.all(width) << first));
                }
            }
        }
        return areas;
    }
}
