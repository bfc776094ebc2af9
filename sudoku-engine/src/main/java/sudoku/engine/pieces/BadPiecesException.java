package sudoku.engine.pieces;

import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Message;

/** Pieces that cannot be used. The reason is a clause that names the piece. */
public final class BadPiecesException extends BadInputException {
    private final int line;

    BadPiecesException(int line, Message reason) {
        super(reason);
        this.line = line;
    }

    public int line() {
        return line;
    }
}
