package sudoku.engine.pieces;

import java.util.List;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Message;

/**
 * What came of assembling a set of pieces.
 *
 * @param fits whether the shapes fill the frame at all
 * @param solvable how many arrangements have a solution
 * @param arrangements those that have one, up to the limit that was asked for
 */
public record Assembly(boolean fits, long solvable, List<Arrangement> arrangements) {
    /**
     * The pieces in the frame.
     *
     * @param unique whether {@code solution} is the only one
     */
    public record Arrangement(Puzzle puzzle, Grid solution, boolean unique) {}

    /** Returns a clause that says how many arrangements have a solution, or why none has. */
    public Message describe() {
        if (!fits) {
            return PieceSet.TEXT.message("assembly.misfit");
        }
        if (solvable == 0) {
            return PieceSet.TEXT.message("assembly.unsolvable");
        }
        return solvable == 1
                ? PieceSet.TEXT.message("assembly.one")
                : PieceSet.TEXT.message("assembly.several", solvable);
    }
}
