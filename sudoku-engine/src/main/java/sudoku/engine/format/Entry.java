package sudoku.engine.format;

import java.util.Optional;
import sudoku.engine.pieces.PieceSet;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Message;

/** One thing that the reader found. */
public sealed interface Entry {
    /** Returns the line, from 1, on which it starts or on which its fault lies. */
    long line();

    /**
     * A well-formed puzzle, which may still have no solution or several.
     *
     * @param title a line of plain text that stood above or beside it
     */
    record Found(long line, Optional<String> title, Puzzle puzzle) implements Entry {}

    /** Well-formed loose pieces, which may still not fit. */
    record Pieces(long line, PieceSet pieces) implements Entry {}

    /**
     * Something that was meant as a puzzle and cannot be used.
     *
     * @param reason a clause with no line number
     * @param draft as much as could be made out, for mending
     */
    record Problem(long line, Message reason, Optional<Draft> draft) implements Entry {
        static Problem at(long line, String key, Object... arguments) {
            return new Problem(line, PuzzleReader.TEXT.message(key, arguments), Optional.empty());
        }

        /** Returns the reason with its place: "line 2: the puzzle has 60 cells, ...". */
        public Message describe() {
            return PuzzleReader.TEXT.message("at.line", line, reason);
        }
    }
}
