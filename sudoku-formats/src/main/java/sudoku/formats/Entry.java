package sudoku.formats;

import java.util.Optional;
import sudoku.engine.pieces.PieceSet;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Judgement;
import sudoku.engine.published.Publication;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Verdict;
import sudoku.engine.text.Message;
import sudoku.formats.raw.Attempt;

/** One thing that the reader found. */
public sealed interface Entry {
    /** Returns the line, from 1, on which it starts or on which its fault lies. */
    long line();

    /**
     * A well-formed puzzle, which may still have no solution or several.
     *
     * @param attempt a player's entries and notes, if the source has any; they are no part of the puzzle
     * @param namedRule a variant that its title names, though no such rule comes with it; or empty
     */
    record Found(long line, Puzzle puzzle, Publication publication, Optional<Attempt> attempt, String namedRule)
            implements Entry {
        public Found(long line, Puzzle puzzle) {
            this(line, puzzle, Publication.NONE, Optional.empty(), "");
        }

        public Caption caption() {
            return publication.caption();
        }

        /** Slow. See {@link Judgement#of}. */
        public Judgement judge() {
            return Judgement.of(puzzle, publication);
        }

        /** Returns its own title, or a line of plain words that stood above or beside it. */
        public Optional<String> title() {
            return Optional.of(caption().title()).filter(title -> !title.isEmpty());
        }

        /** Describes the verdict on it, and adds that a rule stands only in words where that may be the cause. */
        public Message explain(Verdict verdict) {
            Message reason = verdict.describe(puzzle.geometry());
            return verdict instanceof Verdict.Unique || namedRule.isEmpty()
                    ? reason
                    : PuzzleReader.TEXT.message("unapplied.words", reason, namedRule);
        }
    }

    /** Well-formed loose pieces, which may still not fit. */
    record Pieces(long line, PieceSet pieces) implements Entry {}

    /**
     * Something that was meant as a puzzle, or could be one, and cannot be used.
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
