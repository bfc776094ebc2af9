package sudoku.engine.pieces;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Bundle;

/** As many pieces as each has cells, which is also the size of their frame. */
public record PieceSet(List<Piece> pieces) {
    static final Bundle TEXT = Bundle.beside(PieceSet.class);

    public PieceSet {
        pieces = List.copyOf(pieces);
        for (Piece piece : pieces) {
            if (piece.squares().size() != pieces.size()) {
                throw new IllegalArgumentException("Each of " + pieces.size() + " pieces needs as many cells");
            }
        }
    }

    /** Cuts a puzzle along its region borders. Extra houses and pairs belong to the frame, and are not in the result. */
    public static PieceSet cut(Puzzle puzzle) {
        return new PieceSet(IntStream.range(0, puzzle.size())
                .mapToObj(region -> Piece.of(puzzle, region))
                .toList());
    }

    public PieceSet shuffled(Random random) {
        List<Piece> shuffled = new ArrayList<>(pieces);
        Collections.shuffle(shuffled, random);
        return new PieceSet(shuffled);
    }

    public int size() {
        return pieces.size();
    }

    public boolean areConnected() {
        return pieces.stream().allMatch(Piece::isConnected);
    }
}
