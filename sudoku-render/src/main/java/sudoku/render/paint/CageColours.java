package sudoku.render.paint;

import java.util.BitSet;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Marking;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.RegionColours;

/** Gives each cage one of a few tints, so that cages that share an edge differ. Other cells have the board's own. */
final class CageColours {
    private final int[] colourOfCell;

    CageColours(Geometry geometry) {
        colourOfCell = new int[geometry.cellCount()];
        for (Marking marking : geometry.markings()) {
            if (marking.hasFence()) {
                int colour = firstFree(marking, geometry.shape());
                marking.cells().forEach(cell -> colourOfCell[cell] = colour);
            }
        }
    }

    int colourOf(int cell) {
        return colourOfCell[cell];
    }

    private int firstFree(Marking cage, BoardShape shape) {
        BitSet taken = new BitSet();
        cage.cells().forEach(cell -> shape.neighboursOf(cell).forEach(other -> taken.set(colourOfCell[other])));
        // With every tint round it, the board's own still differs.
        return taken.nextClearBit(1) % RegionColours.PALETTE_SIZE;
    }
}
