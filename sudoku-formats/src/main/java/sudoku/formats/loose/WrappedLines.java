package sudoku.formats.loose;

import java.io.IOException;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/** Lines of 81 cells that mail has wrapped, or that were cut short. */
public final class WrappedLines {
    private static final int CELLS = Marks.LARGEST * Marks.LARGEST;

    /** Nothing wraps text narrower than this. */
    private static final int SHORTEST_START = 20;

    /** No puzzle without further rules has fewer, a jigsaw included. */
    private static final int FEWEST_GIVENS = 8;

    /** Spaces, and a mail's marks for a quotation and for a line that goes on. */
    private static final Pattern WRAPPING = Pattern.compile("^[> ]++|=\\s*+$|\\s++");

    private WrappedLines() {}

    /**
     * Takes the lines of a wrapped puzzle, with any regions, if one starts at the next line. If not, takes nothing.
     * The evidence is that they add up to exactly a board on which no digit clashes, as lines of other kinds next to
     * never do.
     */
    public static Optional<RawPuzzle> join(Source source, Line first) throws IOException {
        String joined = first.text().length() > 2 * CELLS ? "" : unwrapped(first);
        if (joined.length() < SHORTEST_START
                || joined.length() == CELLS
                || Marks.countCells(joined) < Math.min(joined.length(), CELLS)) {
            return Optional.empty();
        }
        RawPuzzle found = null;
        int lines = 0;
        boolean allBoards = Marks.sizeOf(joined.length()) != 0;
        for (int count = 2; joined.length() < 2 * CELLS; count++) {
            Line next = source.peekIfReady(count - 1);
            String more = next == null || next.isComment() ? "" : unwrapped(next);
            if (more.isEmpty()) {
                break;
            }
            joined += more;
            allBoards &= Marks.sizeOf(more.length()) != 0;
            Optional<RawPuzzle> whole = allBoards ? Optional.empty() : board(first.number(), joined);
            if (whole.isPresent()) {
                found = whole.get();
                lines = count;
            }
        }
        source.skip(lines);
        return Optional.ofNullable(found);
    }

    /**
     * Tells whether a line as long as a smaller board has a digit that the board lacks. Without one it is that board,
     * whatever stands around it: a line that was cut after all is then found to have no single solution.
     */
    public static boolean seemsCut(RawPuzzle raw) {
        int size = raw.size();
        return size != 0
                && !raw.hasRegions()
                && !raw.hasRules()
                && raw.givens().chars().anyMatch(mark -> Marks.isGiven(mark) && mark > '0' + size);
    }

    private static String unwrapped(Line line) {
        String text = line.text();
        return Marks.countCells(text) == text.length()
                ? text
                : WRAPPING.matcher(text).replaceAll("");
    }

    private static Optional<RawPuzzle> board(long line, String joined) {
        if (joined.length() % CELLS != 0 || joined.length() > 2 * CELLS) {
            return Optional.empty();
        }
        RawPuzzle raw = RawPuzzle.of(line, joined.substring(0, CELLS));
        try {
            Puzzle puzzle = (joined.length() == CELLS ? raw : raw.withRegions(joined.substring(CELLS))).check();
            return puzzle.givens().filledCells().size() >= FEWEST_GIVENS
                            && Clash.first(puzzle.geometry(), puzzle.givens()).isEmpty()
                    ? Optional.of(raw)
                    : Optional.empty();
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }
}
