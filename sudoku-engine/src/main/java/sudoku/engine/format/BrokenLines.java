package sudoku.engine.format;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;

/**
 * Lines of 81 cells that were wrapped or cut short. Their look cannot tell either from a line of another kind, so the
 * evidence is whether the result has exactly one solution, which cells put together by chance next to never have.
 */
final class BrokenLines {
    private static final int CELLS = Marks.LARGEST * Marks.LARGEST;

    /** Nothing wraps text narrower than this. */
    private static final int SHORTEST_START = 20;

    /** Spaces, and a mail's marks for a quotation and for a line that goes on. */
    private static final Pattern WRAPPING = Pattern.compile("^[> ]++|=\\s*+$|\\s++");

    private BrokenLines() {}

    /** Takes the lines of a wrapped puzzle, with any regions, if one starts at the next line. If not, takes nothing. */
    static Optional<Sketch> join(Source source, Line first) throws IOException {
        String text = first.text();
        if ((text.length() == CELLS && !text.endsWith("=")) || text.length() > 2 * CELLS) {
            return Optional.empty();
        }
        String joined = unwrapped(first);
        if (joined.length() < SHORTEST_START
                || joined.length() == CELLS
                || Marks.countCells(joined) < Math.min(joined.length(), CELLS)) {
            return Optional.empty();
        }
        for (int count = 2; joined.length() < 2 * CELLS; count++) {
            Line next = source.peekIfReady(count - 1);
            String more = next == null || next.isComment() ? "" : unwrapped(next);
            if (more.isEmpty()) {
                break;
            }
            joined += more;
            if (joined.length() == CELLS || joined.length() == 2 * CELLS) {
                List<Sketch> found =
                        PuzzleLines.read(first.withText(joined.substring(0, CELLS) + " " + joined.substring(CELLS)));
                if (found.size() == 1 && hasOneSolution(found.get(0))) {
                    source.skip(count);
                    return Optional.of(found.get(0));
                }
            }
        }
        return Optional.empty();
    }

    /** Tells whether what could be a smaller board is more likely the start of a 9x9 one, in a file that has those. */
    static boolean seemsCut(Sketch sketch) {
        return sketch.size() != 0
                && sketch.size() < Marks.LARGEST
                && sketch.isBare()
                && couldStartLargest(sketch.givens())
                && !hasOneSolution(sketch);
    }

    private static boolean couldStartLargest(String givens) {
        for (int cell = 0; cell < givens.length(); cell++) {
            for (int earlier = 0; earlier < cell && Marks.isGiven(givens.charAt(cell)); earlier++) {
                boolean inLine = earlier / Marks.LARGEST == cell / Marks.LARGEST
                        || earlier % Marks.LARGEST == cell % Marks.LARGEST;
                if (inLine && givens.charAt(earlier) == givens.charAt(cell)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static String unwrapped(Line line) {
        String text = line.text();
        return Marks.countCells(text) == text.length()
                ? text
                : WRAPPING.matcher(text).replaceAll("");
    }

    private static boolean hasOneSolution(Sketch sketch) {
        return sketch.toEntry() instanceof Entry.Found found && Solver.solve(found.puzzle()) instanceof Verdict.Unique;
    }
}
