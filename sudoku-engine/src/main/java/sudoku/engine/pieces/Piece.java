package sudoku.engine.pieces;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;

/**
 * A region with its givens, lifted out of the frame. Its squares are kept in reading order and count from the top left
 * corner of its outline, so pieces that look alike are equal.
 */
public record Piece(List<Square> squares) {
    /** One cell of a piece, with its given or 0. */
    public record Square(int row, int column, int digit) {
        boolean touches(Square other) {
            return Math.abs(row - other.row) + Math.abs(column - other.column) == 1;
        }
    }

    public Piece {
        int top = squares.stream().mapToInt(Square::row).min().orElse(0);
        int left = squares.stream().mapToInt(Square::column).min().orElse(0);
        squares = squares.stream()
                .map(square -> new Square(square.row() - top, square.column() - left, square.digit()))
                .sorted(Comparator.comparingInt(Square::row).thenComparingInt(Square::column))
                .toList();
    }

    public static Piece of(Puzzle puzzle, int region) {
        Geometry geometry = puzzle.geometry();
        return new Piece(geometry.region(region).cells().stream()
                .mapToObj(cell -> new Square(
                        geometry.rowOf(cell),
                        geometry.columnOf(cell),
                        puzzle.givens().get(cell)))
                .toList());
    }

    public int height() {
        return squares.stream().mapToInt(Square::row).max().orElse(-1) + 1;
    }

    public int width() {
        return squares.stream().mapToInt(Square::column).max().orElse(-1) + 1;
    }

    public boolean isConnected() {
        List<Square> reached = new ArrayList<>(squares.subList(0, Math.min(1, squares.size())));
        for (int i = 0; i < reached.size(); i++) {
            for (Square square : squares) {
                if (square.touches(reached.get(i)) && !reached.contains(square)) {
                    reached.add(square);
                }
            }
        }
        return reached.size() == squares.size();
    }

    boolean isRectangle() {
        return height() * width() == squares.size();
    }

    Piece withoutGivens() {
        return new Piece(squares.stream()
                .map(square -> new Square(square.row(), square.column(), 0))
                .toList());
    }
}
