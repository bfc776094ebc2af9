package sudoku.clued;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.api.MoreClues;
import sudoku.api.Solution;

/** Digits are towers, and a number outside the frame counts those that are seen from there. */
public abstract sealed class Skyscrapers extends CluedVariant {
    private Skyscrapers(String id, int size) {
        super(id, size);
    }

    @Override
    List<Clue> cluesOf(Layout layout, Solution solution, Random random) {
        List<Clue> views = new ArrayList<>();
        for (List<Cell> line : Cells.rowsAndColumns(layout.size())) {
            List<Cell> back = new ArrayList<>(line);
            Collections.reverse(back);
            views.add(view(line, solution));
            views.add(view(back, solution));
        }
        return views;
    }

    private static Clue view(List<Cell> line, Solution solution) {
        int tallest = 0;
        int seen = 0;
        for (Cell cell : line) {
            seen += solution.digitAt(cell) > tallest ? 1 : 0;
            tallest = Math.max(tallest, solution.digitAt(cell));
        }
        return MoreClues.skyscraper(seen, line).droppable();
    }

    /** The usual size. */
    public static final class Nine extends Skyscrapers {
        public Nine() {
            super("skyscraper", 9);
        }
    }

    /** The size at which the views can be worked out in the head. */
    public static final class Six extends Skyscrapers {
        public Six() {
            super("skyscraper-6", 6);
        }
    }
}
