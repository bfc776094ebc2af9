package sudoku.clued;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sudoku.api.Cell;
import sudoku.api.Solution;

/** Ways to go over the cells of one square grid, each in a fixed order, since seeds depend on it. */
final class Cells {
    private Cells() {}

    /** Returns the cells that share a side or a corner with one. */
    static List<Cell> around(Cell cell, int size) {
        List<Cell> around = new ArrayList<>();
        for (int row = Math.max(0, cell.row() - 1); row <= Math.min(size - 1, cell.row() + 1); row++) {
            for (int column = Math.max(0, cell.column() - 1);
                    column <= Math.min(size - 1, cell.column() + 1);
                    column++) {
                around.add(Cell.of(row, column));
            }
        }
        around.remove(cell);
        return around;
    }

    /** Returns each row from the left, and each column from the top. */
    static List<List<Cell>> rowsAndColumns(int size) {
        List<List<Cell>> lines = new ArrayList<>();
        for (int line = 0; line < size; line++) {
            int at = line;
            lines.add(IntStream.range(0, size)
                    .mapToObj(column -> Cell.of(at, column))
                    .toList());
            lines.add(IntStream.range(0, size).mapToObj(row -> Cell.of(row, at)).toList());
        }
        return lines;
    }

    static List<Cell> shuffled(List<Cell> cells, Random random) {
        List<Cell> shuffled = new ArrayList<>(cells);
        // Its documentation spells out how it shuffles, so every JDK agrees.
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    static int sumOf(List<Cell> cells, Solution solution) {
        int sum = 0;
        for (Cell cell : cells) {
            sum += solution.digitAt(cell);
        }
        return sum;
    }
}
