package sudoku.app.desktop.editor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.BadInputException;
import sudoku.render.paint.BoardPicture;

/**
 * The rules of a puzzle in the making, whose regions may still be any shape. Immutable.
 *
 * @param regions for each cell a region from 0, or {@link BoardPicture#HOLE}
 * @param geometry the board; until the regions are sound, runs of cells in reading order stand in for them
 */
record EditedBoard(List<Integer> regions, Geometry geometry) {
    /** Starts with the usual boxes, or with no regions if the size has none or the grids do not overlap in whole ones. */
    static EditedBoard blank(int size, List<Cell> grids) {
        BoardShape shape = new BoardShape(size, grids);
        if (shape.cellCount() % size != 0) {
            throw new BadInputException(EditorDialog.WORDS.message("grids.uneven", shape.cellCount(), size));
        }
        Layout plain =
                gridsOf(shape).regions(cell -> shape.indexOf(cell) / size).build();
        return of(Geometry.of(plain)).withBoxes();
    }

    static EditedBoard of(Geometry geometry) {
        return new EditedBoard(
                IntStream.range(0, geometry.cellCount())
                        .mapToObj(geometry::regionOf)
                        .toList(),
                geometry);
    }

    BoardShape shape() {
        return geometry.shape();
    }

    int size() {
        return geometry.size();
    }

    int regionCount() {
        return regions.size() / size();
    }

    List<Clue> clues() {
        return geometry.layout().clues();
    }

    /** Tells whether every region has the right number of cells. */
    boolean isSound() {
        return areSound(regions);
    }

    EditedBoard withRegion(CellSet cells, int region) {
        List<Integer> changed = new ArrayList<>(regions);
        cells.forEach(cell -> changed.set(cell, region));
        return withRegions(changed);
    }

    EditedBoard withRegions(List<Integer> painted) {
        boolean sound = areSound(painted);
        if (!sound && !isSound()) {
            return new EditedBoard(List.copyOf(painted), geometry);
        }
        // Disjoint groups are made from the regions, and so must be made again.
        boolean disjoint = BoardRule.DISJOINT_GROUPS.isOn(geometry);
        Layout layout = (disjoint ? BoardRule.DISJOINT_GROUPS.turned(geometry, false) : geometry)
                .layout().toBuilder()
                        .regions(cell -> sound ? painted.get(shape().indexOf(cell)) : shape().indexOf(cell) / size())
                        .build();
        EditedBoard changed = new EditedBoard(List.copyOf(painted), Geometry.of(layout));
        return disjoint ? changed.with(BoardRule.DISJOINT_GROUPS, true) : changed;
    }

    EditedBoard with(BoardRule rule, boolean on) {
        return new EditedBoard(regions, rule.turned(geometry, on));
    }

    EditedBoard withBoxes() {
        try {
            Layout boxes = gridsOf(shape()).boxes().build();
            return withRegions(boxes.cells().stream().map(boxes::regionOf).toList());
        } catch (IllegalArgumentException thereAreNone) {
            return withoutRegions();
        }
    }

    EditedBoard withoutRegions() {
        return withRegions(Collections.nCopies(regions.size(), BoardPicture.HOLE));
    }

    /** Replaces the clues, and keeps all other rules. */
    EditedBoard withClues(List<Clue> clues) {
        Layout old = geometry.layout();
        Layout.Builder builder = gridsOf(shape()).regions(old::regionOf);
        old.extraHouses().forEach(house -> builder.house(house.name(), house.style(), house.cells()));
        old.differingPairs().forEach(pair -> builder.differ(pair.first(), pair.second()));
        for (Clue clue : clues) {
            try {
                builder.clue(clue);
            } catch (IllegalArgumentException e) {
                // A pen has checked the clue itself, so only the limit on their number is left.
                throw new BadInputException(EditorDialog.WORDS.message("clue.no-room", Clues.nameOf(clue)), e);
            }
        }
        return new EditedBoard(regions, Geometry.of(builder.build()));
    }

    CellSet cellsOf(int region) {
        return CellSet.where(regions.size(), cell -> regions.get(cell) == region);
    }

    boolean isSplit(int region) {
        CellSet cells = cellsOf(region);
        CellSet reached = CellSet.EMPTY;
        for (CellSet rim = cells.isEmpty() ? cells : CellSet.of(cells.first()); !rim.isEmpty(); ) {
            reached = reached.or(rim);
            rim = rim.stream()
                    .mapToObj(shape()::neighboursOf)
                    .reduce(CellSet.EMPTY, CellSet::or)
                    .and(cells)
                    .minus(reached);
        }
        return !reached.equals(cells);
    }

    private boolean areSound(List<Integer> painted) {
        return IntStream.range(0, regionCount()).allMatch(region -> Collections.frequency(painted, region) == size());
    }

    static Layout.Builder gridsOf(BoardShape shape) {
        Layout.Builder builder = Layout.builder(shape.size());
        shape.grids().forEach(builder::gridAt);
        return builder;
    }
}
