package sudoku.engine.pieces;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sudoku.engine.pieces.Piece.Square;

/** Pieces as someone wrote them, in either notation, with the lines that they came from. */
final class WrittenPieces {
    private static final int SMALLEST = 4;
    private static final int USUAL = 9;

    private record Written(int line, List<Square> squares, List<Integer> lines) {}

    private final List<Written> pieces = new ArrayList<>();

    void startPiece(int line) {
        pieces.add(new Written(line, new ArrayList<>(), new ArrayList<>()));
    }

    void add(int line, Square square) {
        Written piece = pieces.get(pieces.size() - 1);
        piece.squares().add(square);
        piece.lines().add(line);
    }

    int count() {
        return pieces.size();
    }

    /** Returns the pieces, or throws a {@link BadPiecesException} for the first fault. */
    PieceSet validate(int firstLine) {
        int size = likeliestSize();
        List<Piece> valid = new ArrayList<>();
        for (Written piece : pieces) {
            valid.add(validate(piece, valid.size() + 1, size));
        }
        if (valid.size() != size) {
            int line = valid.size() > size ? pieces.get(size).line() : firstLine;
            throw fault(line, "pieces.count", valid.size(), size);
        }
        return new PieceSet(valid);
    }

    /** The count of pieces and the count of cells in each all vote, so that the odd one out gets the blame. */
    private int likeliestSize() {
        int best = USUAL;
        for (int size = USUAL - 1; size >= SMALLEST; size--) {
            if (votesFor(size) > Math.max(1, votesFor(best))) {
                best = size;
            }
        }
        return best;
    }

    private long votesFor(int size) {
        return pieces.stream().filter(piece -> piece.squares().size() == size).count()
                + (pieces.size() == size ? 1 : 0);
    }

    private static Piece validate(Written written, int number, int size) {
        Set<List<Integer>> places = new HashSet<>();
        for (int i = 0; i < written.squares().size(); i++) {
            Square square = written.squares().get(i);
            if (!places.add(List.of(square.row(), square.column()))) {
                throw fault(written.lines().get(i), "piece.cell-twice", number, square.column(), square.row());
            }
        }
        if (places.size() != size) {
            throw fault(written.line(), "piece.cells", number, places.size(), size);
        }
        Set<Integer> digits = new HashSet<>();
        for (int i = 0; i < size; i++) {
            int digit = written.squares().get(i).digit();
            if (digit < 0 || digit > size) {
                throw fault(written.lines().get(i), "piece.digit", number, digit, size);
            }
            if (digit != 0 && !digits.add(digit)) {
                throw fault(written.lines().get(i), "piece.digit-twice", number, digit);
            }
        }
        Piece piece = new Piece(written.squares());
        if (!piece.isConnected()) {
            throw fault(written.line(), "piece.split", number);
        }
        return piece;
    }

    static BadPiecesException fault(int line, String key, Object... arguments) {
        return new BadPiecesException(line, PieceSet.TEXT.message(key, arguments));
    }
}
