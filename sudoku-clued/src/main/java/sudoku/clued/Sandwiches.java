package sudoku.clued;

import java.util.List;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.api.Solution;

/** A sum outside the frame is that of the digits between the 1 and the 9 of its line. */
public final class Sandwiches extends CluedVariant {
    public Sandwiches() {
        super("sandwich", 9);
    }

    @Override
    List<Clue> cluesOf(Layout layout, Solution solution, Random random) {
        return Cells.rowsAndColumns(layout.size()).stream()
                .map(line -> Clue.sandwich(filling(line, solution), line))
                .toList();
    }

    private static int filling(List<Cell> line, Solution solution) {
        List<Integer> digits = line.stream().map(solution::digitAt).toList();
        int lowest = digits.indexOf(1);
        int highest = digits.indexOf(line.size());
        return Cells.sumOf(line.subList(Math.min(lowest, highest) + 1, Math.max(lowest, highest)), solution);
    }
}
