package sudoku.engine.clue;

import java.util.List;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Spot;
import sudoku.engine.board.BoardShape;

/**
 * A clue on a board.
 *
 * @param all every clue of that board
 */
record PlacedClue(Clue clue, List<Clue> all, BoardShape shape) {
    List<Cell> cells() {
        return clue.cells();
    }

    int[] indices() {
        return shape.indicesOf(clue.cells());
    }

    /** Returns the middle of one of its cells. Places below 0 count back from the end. */
    Spot spot(int place) {
        return Spot.of(cells().get(Math.floorMod(place, cells().size())));
    }

    List<Spot> spots() {
        return cells().stream().map(Spot::of).toList();
    }

    int number() {
        return clue.numbers().get(0);
    }

    /** Returns its number as it is written on the board, which is a question mark while the clue is being drawn. */
    String label() {
        return clue.numbers().isEmpty() ? "?" : Integer.toString(number());
    }
}
