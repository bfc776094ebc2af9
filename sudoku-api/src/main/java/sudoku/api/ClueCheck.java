package sudoku.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Refuses a clue that does not fit a board. Plugins, the readers of puzzles and the editor all come through here. */
final class ClueCheck {
    private final Clue clue;
    private final List<Cell> cells;
    private final Extent extent;
    private final int size;

    private ClueCheck(Clue clue, List<Cell> cells, Extent extent) {
        this.clue = clue;
        this.cells = cells;
        this.extent = extent;
        this.size = extent.size;
    }

    /** Returns the clue as a layout keeps it: with diagrams in place of a plugin's code. */
    static Clue fitted(Clue clue, Extent extent) {
        ClueCheck check = new ClueCheck(clue, clue.cells(), extent);
        if (clue.ownRule().isPresent()) {
            return clue.with(check.unrolled(clue.ownRule().get()));
        }
        ClueForm form = clue.kind().form;
        check.cellsFit(clue.customRule().map(rule -> rule.shape().pattern).orElse(form.pattern()));
        check.numbersFit(form);
        return clue.customRule().map(check::tabulated).orElse(clue);
    }

    private Clue tabulated(CustomRule rule) {
        require(
                Math.pow(size, cells.size()) <= CustomRule.MAX_ENTRIES,
                "table",
                "the table for %s cells of %s digits would have more than %s entries",
                cells.size(),
                size,
                CustomRule.MAX_ENTRIES);
        return rule.size() == size
                ? clue
                : clue.with(rule.with(
                        sound(DecisionDiagram.of(rule.machine(cells.size(), size), cells.size(), size), cells)));
    }

    private OwnRule unrolled(OwnRule rule) {
        require(!rule.parts().isEmpty(), "empty", "it has no machine: call on or everywhere");
        cellsFit(cells.isEmpty() ? CellPattern.NONE : CellPattern.AREA);
        rule.figures().forEach(this::figureFits);
        Map<List<Object>, DecisionDiagram> known = new HashMap<>();
        List<OwnRule.Part> parts = new ArrayList<>();
        for (OwnRule.Part part : rule.parts()) {
            require(!part.cells().isEmpty(), "empty", "one of its groups has no cells");
            new ClueCheck(clue, part.cells(), extent).cellsFit(CellPattern.AREA);
            int length = part.cells().size();
            DecisionDiagram diagram = part.diagram()
                    .orElseGet(() -> known.computeIfAbsent(
                            List.of(part.test, length),
                            fresh -> Unrolling.of((Machine) part.test, length, size, clue)));
            parts.add(new OwnRule.Part(part.cells(), sound(diagram, part.cells())));
        }
        return rule.with(parts);
    }

    /** The board is drawn small enough for every figure to show, so a stray one would shrink it. */
    private void figureFits(Figure figure) {
        for (Spot spot : figure.spots()) {
            boolean fits = figure.form() == Figure.Form.OUTLINE
                    ? extent.contains((int) Math.floor(spot.row()), (int) Math.floor(spot.column()))
                    : spot.row() <= extent.rows + Spot.MARGIN && spot.column() <= extent.columns + Spot.MARGIN;
            require(fits, "off", "a figure at (%s, %s) is off %s", spot.row(), spot.column(), extent);
        }
    }

    private DecisionDiagram sound(DecisionDiagram diagram, List<Cell> read) {
        require(
                diagram.size() == size && diagram.length() == read.size(),
                "table",
                "its diagram is for %s cells of %s digits",
                diagram.length(),
                diagram.size());
        require(diagram.width(0) > 0, "never", "no digits pass its test");
        return diagram;
    }

    private void cellsFit(CellPattern pattern) {
        int count = cells.size();
        boolean[] seen = new boolean[extent.cells.size()];
        for (Cell cell : cells) {
            int index = extent.indexOf(cell.row(), cell.column());
            require(index >= 0, "off", "%s is off %s", cell, extent);
            require(!seen[index] || pattern == CellPattern.LOOP, "twice", "%s is in it twice", cell);
            seen[index] = true;
        }
        require(count > 0 || pattern == CellPattern.NONE, "empty", "it has no cells");
        require(count <= size || !clue.digitsDiffer(), "long", "it must have 1 to %2$s cells, not %1$s", count, size);
        switch (pattern) {
            case AREA -> {}
            case PATH, LOOP -> isAPath();
            case BLOCK ->
                require(
                        count == 4
                                && cells.stream()
                                        .allMatch(one -> cells.stream()
                                                        .filter(one::touches)
                                                        .count()
                                                == 3),
                        "block",
                        "its cells must be a 2x2 block");
            case HALVES -> require(count % 2 == 0, "halves", "its two halves must have as many cells");
            case BRANCH -> isABranch(clue.value().orElse(Math.min(2, count - 1)));
            case PAIR -> {
                require(count == 2, "pair", "it is not a pair of cells");
                require(cells.get(0).sharesASideWith(cells.get(1)), "pair", "its cells do not share a side");
            }
            case CELL -> require(count == 1, "cell", "it needs exactly one cell");
            case RAY -> runsInFromTheEdge();
            case WHOLE_LINE -> {
                runsInFromTheEdge();
                require(count == size && isALineOfAGrid(), "whole-line", "it must be a whole row or column");
            }
            case NONE -> require(count == 0, "whole-board", "it is about the whole board, and takes no cells");
        }
    }

    private void numbersFit(ClueForm form) {
        List<Integer> numbers = clue.numbers();
        int limit = form.mostNumbers();
        require(numbers.size() <= limit, "numbers", "it takes at most %s numbers", limit);
        if (limit == 0) {
            return;
        }
        ClueForm.Numbers allowed = form.range().of(cells.size(), size);
        int least = allowed.least();
        int most = allowed.most();
        require(least <= most, "short", "it has too few cells");
        require(numbers.size() >= form.leastNumbers(), "no-number", "it needs a number from %s to %s", least, most);
        for (int number : numbers) {
            require(
                    number >= least && number <= most,
                    least == most ? "only-number" : "number",
                    "its number must be from %2$s to %3$s, not %1$s",
                    number,
                    least,
                    most);
            require(!allowed.gaps().contains(number), "no-digits", "no digits make that sum", number);
        }
    }

    private boolean isALineOfAGrid() {
        Cell first = Collections.min(cells);
        return cells.get(0).sharesASideWith(cells.get(1))
                && extent.corners.stream().anyMatch(corner -> {
                    int along = down(1) == 0 ? first.column() - corner.column() : first.row() - corner.row();
                    int across = down(1) == 0 ? first.row() - corner.row() : first.column() - corner.column();
                    return along == 0 && across >= 0 && across < size;
                });
    }

    private void isAPath() {
        require(cells.size() >= 2, "short", "a line needs two cells");
        for (int i = 1; i < cells.size(); i++) {
            Cell last = cells.get(i - 1);
            require(last.touches(cells.get(i)), "apart", "%s and %s do not touch", last, cells.get(i));
        }
    }

    /** The cell after the stem may touch any cell of it. */
    private void isABranch(int stem) {
        require(cells.size() >= 2, "short", "a line needs two cells");
        for (int i = 1; i < cells.size(); i++) {
            List<Cell> before = cells.subList(i == stem ? 0 : i - 1, i);
            require(
                    before.stream().anyMatch(cells.get(i)::touches),
                    "apart",
                    "%s and %s do not touch",
                    cells.get(i - 1),
                    cells.get(i));
        }
    }

    private void runsInFromTheEdge() {
        if (cells.size() > 1) {
            isAPath();
        }
        for (int i = 2; i < cells.size(); i++) {
            require(down(i) == down(1) && right(i) == right(1), "bent", "it bends at %s", cells.get(i - 1));
        }
        int row = cells.get(0).row();
        int column = cells.get(0).column();
        boolean comesFromOutside = cells.size() > 1
                ? !extent.contains(row - down(1), column - right(1))
                : !extent.contains(row - 1, column - 1) || !extent.contains(row + 1, column + 1);
        require(comesFromOutside, "inside", "it must run in from the edge");
    }

    private int down(int step) {
        return cells.get(step).row() - cells.get(step - 1).row();
    }

    private int right(int step) {
        return cells.get(step).column() - cells.get(step - 1).column();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private void require(boolean holds, String fault, String complaint, Object... details) {
        if (!holds) {
            throw new MisfitException(
                    "In the clue " + clue + ", " + String.format(complaint, details), fault, List.of(details));
        }
    }
}
