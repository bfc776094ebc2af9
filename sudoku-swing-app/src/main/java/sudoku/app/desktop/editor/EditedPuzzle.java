package sudoku.app.desktop.editor;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import sudoku.api.Cell;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Pieces;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.formats.Draft;

/** A puzzle in the making. Immutable. */
record EditedPuzzle(EditedBoard board, Grid givens) {
    static EditedPuzzle blank(int size) {
        return on(EditedBoard.blank(size, List.of(Cell.of(0, 0))));
    }

    static EditedPuzzle on(EditedBoard board) {
        return new EditedPuzzle(board, Grid.empty(board.shape().cellCount()));
    }

    static EditedPuzzle of(Puzzle puzzle) {
        return new EditedPuzzle(EditedBoard.of(puzzle.geometry()), puzzle.givens());
    }

    static EditedPuzzle of(Draft draft) {
        return new EditedPuzzle(blank(draft.size()).board.withRegions(draft.regions()), draft.givens());
    }

    BoardShape shape() {
        return board.shape();
    }

    int size() {
        return board.size();
    }

    EditedPuzzle withDigit(int cell, int digit) {
        return new EditedPuzzle(board, givens.with(cell, digit));
    }

    EditedPuzzle with(UnaryOperator<EditedBoard> change) {
        return new EditedPuzzle(change.apply(board), givens);
    }

    CellSet clashes() {
        if (board.isSound()) {
            return Clash.cells(board.geometry(), givens);
        }
        CellSet inFrame = new Pieces(new Puzzle(board.geometry(), givens)).clashesInFrame(givens);
        return IntStream.range(0, board.regionCount())
                .mapToObj(region -> Pieces.repeatedIn(board.cellsOf(region), givens))
                .reduce(inFrame, CellSet::or);
    }

    /** Returns the puzzle, once every region has the right number of cells. */
    Optional<Puzzle> puzzle() {
        return board.isSound() ? Optional.of(new Puzzle(board.geometry(), givens)) : Optional.empty();
    }
}
