package sudoku.formats.grid;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.engine.puzzle.Geometry;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Walls;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;

/** Reads the regions of a grid from the borders that are drawn in it. */
final class Borders {
    private static final int NONE = 0;
    private static final int LIGHT = 1;
    private static final int HEAVY = 2;

    private final List<Row> rows;
    private final List<Line> lines;
    private final int size;
    private final int weakestBorder;

    private Borders(List<Row> rows, List<Line> lines) {
        this.rows = rows;
        this.lines = lines;
        this.size = rows.size();
        // Where every cell has its own frame, only the heavy lines are borders.
        this.weakestBorder = edges().allMatch(edge -> barAt(edge) != NONE) ? HEAVY : LIGHT;
    }

    /** Gives the puzzle the regions that are drawn, unless those are the usual boxes or nothing is drawn. */
    static void apply(List<Row> rows, List<Line> lines, RawPuzzle raw) {
        if (rows.stream().noneMatch(row -> row.line().text().chars().anyMatch(Marks::isBar))) {
            return;
        }
        List<Row> placed = rows.stream()
                .map(row -> row.places().isEmpty() ? Row.ofCharacters(row.line()) : row)
                .toList();
        if (placed.stream().allMatch(row -> row.width() == rows.size())) {
            new Borders(placed, lines).applyTo(raw);
        }
    }

    private void applyTo(RawPuzzle raw) {
        if (edges().noneMatch(this::isBorder)) {
            return;
        }
        for (int width = size / 2; width >= 2; width--) {
            int boxWidth = width;
            if (size % width == 0
                    && edges().filter(this::isBorder).allMatch(edge -> (edge % size + 1) % boxWidth == 0)
                    && !(isLinedThroughout() && edges().anyMatch(edge -> isBorder(edge) != isBorder(edge % size)))) {
                if (size / width != Geometry.boxHeight(size)) {
                    raw.withBoxes(size / width, width);
                }
                return;
            }
        }
        if (!isLinedThroughout()) {
            raw.faulty(rows.get(0).line().number(), "grid.borders");
            return;
        }
        Walls walls = new Walls(size);
        edges().filter(edge -> !isBorder(edge)).forEach(edge -> walls.openRightOf(edge / size, edge % size));
        for (int cell = 0; cell < size * (size - 1); cell++) {
            if (ruleBelow(cell / size, cell % size) < weakestBorder) {
                walls.openBelow(cell / size, cell % size);
            }
        }
        raw.withRegions(walls.labels());
    }

    /** Returns the cells that have a neighbour on their right. */
    private IntStream edges() {
        return IntStream.range(0, size * size).filter(cell -> cell % size < size - 1);
    }

    private boolean isBorder(int edge) {
        return barAt(edge) >= weakestBorder;
    }

    private int barAt(int edge) {
        Row row = rows.get(edge / size);
        String gap = row.line()
                .text()
                .substring(row.places().get(edge % size), row.places().get(edge % size + 1));
        if (gap.indexOf(Marks.HEAVY_BAR) >= 0 || gap.contains("||")) {
            return HEAVY;
        }
        return gap.chars().anyMatch(Marks::isBar) ? LIGHT : NONE;
    }

    private boolean isLinedThroughout() {
        return IntStream.range(0, size - 1).allMatch(row -> !lineBelow(row).isEmpty());
    }

    private String lineBelow(int row) {
        int below = indexOf(rows.get(row).line()) + 1;
        return below < indexOf(rows.get(row + 1).line()) ? lines.get(below).text() : "";
    }

    private int indexOf(Line line) {
        return Collections.binarySearch(lines, line, Comparator.comparingLong(Line::number));
    }

    private int ruleBelow(int row, int column) {
        String rule = lineBelow(row);
        int place = rows.get(row).places().get(column);
        char mark = place < rule.length() ? rule.charAt(place) : ' ';
        if (mark == '=') {
            return HEAVY;
        }
        return mark == ' ' ? NONE : LIGHT;
    }
}
