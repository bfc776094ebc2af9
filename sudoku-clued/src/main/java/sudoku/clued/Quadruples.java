package sudoku.clued;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.api.MoreClues;
import sudoku.api.Solution;

/** The digits in a circle on a corner all stand in the four cells round it. */
public final class Quadruples extends CluedVariant {
    private static final int CIRCLES = 10;

    public Quadruples() {
        super("quadruple", 9);
    }

    /** Two circles share at most one cell, which keeps them apart on the page. */
    @Override
    List<Clue> cluesOf(Layout layout, Solution solution, Random random) {
        List<Clue> circles = new ArrayList<>();
        for (Cell first : Cells.shuffled(layout.cells(), random)) {
            List<Cell> block = layout.block(first);
            if (!block.isEmpty()
                    && circles.size() < CIRCLES
                    && circles.stream()
                            .allMatch(other -> other.cells().stream()
                                            .filter(block::contains)
                                            .count()
                                    < 2)) {
                List<Integer> digits =
                        block.stream().map(solution::digitAt).sorted().toList();
                circles.add(MoreClues.quad(digits, block));
            }
        }
        return circles;
    }
}
