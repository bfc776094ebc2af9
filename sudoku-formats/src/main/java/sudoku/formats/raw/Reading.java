package sudoku.formats.raw;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import sudoku.formats.scan.Line;

/**
 * What a {@link StrictReader} found, and how far that reaches. The text on either side is not its business.
 *
 * @param puzzles at least one; a large collection makes each only when it is taken
 * @param lines how many lines it touches
 * @param before the text in front of it on the first of them
 * @param after the text behind it on the last
 */
public record Reading(Iterator<RawPuzzle> puzzles, int lines, String before, String after) {
    public Reading(List<RawPuzzle> puzzles, int lines, String before, String after) {
        this(puzzles.iterator(), lines, before, after);
    }
    /** Returns the reading of a stretch of one line's text. */
    public static Optional<Reading> of(RawPuzzle raw, Line line, int start, int end) {
        String text = line.text();
        return Optional.of(new Reading(List.of(raw), 1, text.substring(0, start), text.substring(end)));
    }
}
