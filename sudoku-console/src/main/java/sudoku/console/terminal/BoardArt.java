package sudoku.console.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import sudoku.engine.board.BoardShape;

/** Draws a board with a wall wherever two regions meet, its cages and edge marks, and the names of its rows and columns. */
final class BoardArt {
    private static final int OUTSIDE = Integer.MIN_VALUE;
    private static final int LABEL_WIDTH = 4;

    private final BoardShape shape;
    private final Spacing spacing;
    private final int cellWidth;
    private final IntUnaryOperator regionOf;
    private final MarkingArt marks;
    private final TextStyles styles;
    private final boolean[] hasWallBefore;
    private final boolean labelsLeft;
    private final boolean labelsRight;

    /** How much room a cell has. */
    enum Spacing {
        /** For boxes alone, since there is room for walls only right across the board. */
        TIGHT,
        /** Room for a wall on every side, and a mark on either side of the digit. */
        OPEN,
        NOTES;

        int cellWidth(int digitWidth) {
            return switch (this) {
                case TIGHT -> digitWidth;
                case OPEN -> digitWidth + 2;
                case NOTES -> digitWidth + 6;
            };
        }
    }

    BoardArt(
            BoardShape shape,
            Spacing spacing,
            int cellWidth,
            IntUnaryOperator regionOf,
            MarkingArt marks,
            TextStyles styles) {
        this.shape = shape;
        this.spacing = spacing;
        this.cellWidth = cellWidth;
        this.regionOf = regionOf;
        this.marks = marks;
        this.styles = styles;
        hasWallBefore = new boolean[shape.columns() + 1];
        for (int column = 0; column <= shape.columns(); column++) {
            int current = column;
            hasWallBefore[column] = spacing != Spacing.TIGHT
                    || IntStream.range(0, shape.rows()).anyMatch(row -> wallLeftOf(row, current));
        }
        labelsLeft = marks.hasOutside(place -> place.column() < 0);
        labelsRight = marks.hasOutside(place -> place.column() == shape.columns());
    }

    /** @param cells gives text of the cells' width for each cell */
    BoardText draw(IntFunction<AttributedString> cells) {
        List<AttributedString> lines = new ArrayList<>();
        List<Integer> lineOfRow = new ArrayList<>();
        // Where a cell has room for one character, the tens of a column's number go on a line above.
        if (cellWidth == 1 && shape.columns() > 9) {
            lines.add(line(" ", OUTSIDE, this::space, column -> name(column, 1), column -> ' '));
        }
        if (!namesInFrame()) {
            lines.add(line(" ", OUTSIDE, this::space, column -> name(column, 0), column -> ' '));
        }
        int headLines = Math.max(1, lines.size());
        labels(-1).ifPresent(lines::add);
        for (int row = 0; row <= shape.rows(); row++) {
            int current = row;
            if (spacing == Spacing.OPEN
                    || marks.needsEdges()
                    || IntStream.range(0, shape.columns()).anyMatch(column -> wallAbove(current, column))) {
                lines.add(line(
                        " ",
                        OUTSIDE,
                        column -> corner(current, column),
                        column -> edge(current, column),
                        column -> wallAbove(current, column) ? '-' : ' '));
            }
            if (row < shape.rows()) {
                lineOfRow.add(lines.size());
                lines.add(line(
                        BoardShape.rowName(row),
                        row,
                        column -> side(current, column),
                        column -> {
                            int cell = shape.cellAt(current, column);
                            return cell == BoardShape.NO_CELL ? label(current, column, cellWidth) : cells.apply(cell);
                        },
                        column -> ' '));
            }
        }
        labels(shape.rows()).ifPresent(lines::add);
        int[] starts = IntStream.range(0, shape.columns()).map(this::startOf).toArray();
        return new BoardText(
                lines,
                headLines,
                cell -> lineOfRow.get(shape.rowOf(cell)),
                cell -> starts[shape.columnOf(cell)],
                shape.cellCount(),
                cellWidth);
    }

    /** A line of their own would not let an open 9x9 fit a terminal of 24. */
    private boolean namesInFrame() {
        return spacing != Spacing.TIGHT
                && shape.rows() <= 9
                && shape.grids().size() == 1
                && !marks.hasSums()
                && !marks.hasOutside(place -> true)
                && !(spacing == Spacing.NOTES && marks.needsEdges());
    }

    private Optional<AttributedString> labels(int row) {
        return marks.hasOutside(place -> place.row() == row)
                ? Optional.of(line(" ", row, this::space, column -> label(row, column, cellWidth), column -> ' '))
                : Optional.empty();
    }

    private AttributedString line(
            String name,
            int row,
            IntFunction<AttributedString> gaps,
            IntFunction<AttributedString> cells,
            IntFunction<Character> filler) {
        AttributedStringBuilder line = new AttributedStringBuilder().append(name + " ", styles.accent());
        if (labelsLeft) {
            line.append(label(row, -1, LABEL_WIDTH));
        }
        for (int column = 0; column <= shape.columns(); column++) {
            if (hasWallBefore[column]) {
                line.append(column > 0 ? padding(filler.apply(column - 1)) : AttributedString.EMPTY)
                        .append(gaps.apply(column));
            }
            if (column < shape.columns()) {
                line.append(padding(filler.apply(column))).append(cells.apply(column));
            }
        }
        if (labelsRight) {
            line.append(label(row, shape.columns(), LABEL_WIDTH));
        }
        return line.toAttributedString();
    }

    /** Returns where {@link #line} puts a column's cells. */
    private int startOf(int column) {
        int padding = spacing == Spacing.TIGHT ? 1 : 0;
        int walls = (int) IntStream.rangeClosed(0, column)
                .filter(each -> hasWallBefore[each])
                .count();
        return BoardText.NAMES_WIDTH
                + (labelsLeft ? LABEL_WIDTH : 0)
                + walls * (1 + padding)
                + column * (cellWidth + padding);
    }

    private AttributedString edge(int row, int column) {
        if (row == 0 && namesInFrame()) {
            AttributedString half = plain("-".repeat(cellWidth / 2));
            return Lines.join(half, Lines.of(BoardShape.columnName(column), styles.accent()), half);
        }
        int above = shape.cellAt(row - 1, column);
        int below = shape.cellAt(row, column);
        String wall = wallAbove(row, column)
                ? inOneCage(above, below) ? "-" + " ".repeat(cellWidth - 2) + "-" : "-".repeat(cellWidth)
                : (cageParts(above, below) ? "." : " ").repeat(cellWidth);
        AttributedStringBuilder text = new AttributedStringBuilder();
        String sum = marks.sumAbove(below).isEmpty() ? roundCorner(row, column).get(1) : marks.sumAbove(below);
        String tail = roundCorner(row, column + 1).get(0);
        Optional<Character> mark = marks.between(above, below);
        int middle = Math.max(cellWidth / 2, Math.min(sum.length(), cellWidth - 1));
        for (int i = 0; i < cellWidth; i++) {
            if (i < sum.length()) {
                text.append(sum.substring(i, i + 1), styles.clue());
            } else if (i >= cellWidth - tail.length()) {
                text.append(String.valueOf(tail.charAt(i - cellWidth + tail.length())), styles.clue());
            } else if (i == middle && mark.isPresent()) {
                text.append(mark.get().toString(), styles.clue());
            } else {
                text.append(wall.substring(i, i + 1), wall.charAt(i) == '.' ? styles.cage() : styles.plain());
            }
        }
        return text.toAttributedString();
    }

    /** Returns the halves of a corner mark's text, to stand on either side of it, or none if anything else needs that room. */
    private List<String> roundCorner(int row, int column) {
        String text = marks.onCornerOf(shape.cellAt(row, column)).orElse("");
        boolean isFree = text.length() <= 4
                && IntStream.of(column - 1, column)
                        .allMatch(beside ->
                                marks.sumAbove(shape.cellAt(row, beside)).isEmpty()
                                        && marks.between(shape.cellAt(row - 1, beside), shape.cellAt(row, beside))
                                                .isEmpty())
                && IntStream.of(column - 1, column + 1)
                        .allMatch(beside ->
                                marks.onCornerOf(shape.cellAt(row, beside)).isEmpty());
        return isFree
                ? List.of(text.substring(0, text.length() / 2), text.substring(text.length() / 2))
                : List.of("", "");
    }

    private AttributedString side(int row, int column) {
        int left = shape.cellAt(row, column - 1);
        int right = shape.cellAt(row, column);
        Optional<Character> mark = marks.between(left, right);
        if (mark.isPresent()) {
            return Lines.of(mark.get().toString(), styles.clue());
        }
        if (wallLeftOf(row, column)) {
            return plain(inOneCage(left, right) ? "'" : "|");
        }
        return Lines.of(cageParts(left, right) ? ":" : " ", styles.cage());
    }

    private AttributedString corner(int row, int column) {
        if (marks.onCornerOf(shape.cellAt(row, column)).isPresent()) {
            return Lines.of("O", styles.accent());
        }
        boolean across = wallAbove(row, column - 1) || wallAbove(row, column);
        boolean upright = wallLeftOf(row - 1, column) || wallLeftOf(row, column);
        if (across || upright) {
            return plain(!upright ? "-" : !across ? "|" : "+");
        }
        int cell = shape.cellAt(row, column);
        if (marks.cornerOf(cell) != ' ') {
            return Lines.of(String.valueOf(marks.cornerOf(cell)), styles.accent());
        }
        int aboveLeft = shape.cellAt(row - 1, column - 1);
        int above = shape.cellAt(row - 1, column);
        int left = shape.cellAt(row, column - 1);
        boolean dotted = cageParts(aboveLeft, left) || cageParts(above, cell) || cageParts(left, cell);
        return Lines.of(cageParts(aboveLeft, above) ? ":" : dotted ? "." : " ", styles.cage());
    }

    private boolean cageParts(int one, int other) {
        return marks.cageOf(one) != marks.cageOf(other);
    }

    private boolean inOneCage(int one, int other) {
        return marks.cageOf(one) >= 0 && !cageParts(one, other);
    }

    private boolean wallAbove(int row, int column) {
        return regionAt(row - 1, column) != regionAt(row, column);
    }

    private boolean wallLeftOf(int row, int column) {
        return regionAt(row, column - 1) != regionAt(row, column);
    }

    private int regionAt(int row, int column) {
        int cell = shape.cellAt(row, column);
        return cell == BoardShape.NO_CELL ? OUTSIDE : regionOf.applyAsInt(cell);
    }

    private AttributedString name(int column, int figuresLeftOff) {
        String name = BoardShape.columnName(column);
        int end = name.length() - figuresLeftOff;
        return Lines.of(Lines.placed(name.substring(Math.max(0, end - cellWidth), end), cellWidth), styles.accent());
    }

    /** A label that does not fit is starred, since a part of it would mislead. */
    private AttributedString label(int row, int column, int width) {
        String text = marks.outsideAt(row, column);
        return Lines.of(Lines.placed(text.length() > width ? "*" : text, width), styles.clue());
    }

    private AttributedString padding(char filler) {
        return plain(spacing == Spacing.TIGHT ? String.valueOf(filler) : "");
    }

    private AttributedString space(int column) {
        return plain(" ");
    }

    private AttributedString plain(String text) {
        return Lines.of(text, styles.plain());
    }
}
