package sudoku.clued;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.api.Solution;

/** Cages with sums cover the board. */
public abstract sealed class Killer extends CluedVariant {
    private final int[][] neighbours;

    private Killer(String id, int size) {
        super(id, size);
        neighbours = Cages.neighboursOn(size);
    }

    @Override
    List<Clue> cluesOf(Layout layout, Solution solution, Random random) {
        List<Clue> clues = new ArrayList<>();
        for (List<Cell> cage : Cages.covering(layout, neighbours, solution, random)) {
            clues.add(Clue.cage(Cells.sumOf(cage, solution), cage));
        }
        return clues;
    }

    /** The newspaper size. */
    public static final class Nine extends Killer {
        public Nine() {
            super("killer", 9);
        }
    }

    /** For those who are learning to add. */
    public static final class Six extends Killer {
        public Six() {
            super("killer-6", 6);
        }
    }
}
