package sudoku.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.engine.text.Message;

/** Sentences on what was passed over. A long file gets a few of each kind, and a count of the rest. */
final class Remarks {
    private static final int MOST_OF_A_KIND = 5;

    private final List<Message> told = new ArrayList<>();
    private final Map<String, Integer> counts = new HashMap<>();
    private long solutions;
    private long firstSolutionLine;
    private long untold;
    private long firstUntoldLine;

    void add(String key, long line, String detail) {
        if (counts.merge(key, 1, Integer::sum) <= MOST_OF_A_KIND) {
            told.add(PuzzleReader.TEXT.message(key, line, detail));
        } else if (untold++ == 0) {
            firstUntoldLine = line;
        }
    }

    boolean has(String key) {
        return counts.containsKey(key);
    }

    void addSolution(long line) {
        firstSolutionLine = solutions++ == 0 ? line : firstSolutionLine;
    }

    List<Message> all() {
        List<Message> all = new ArrayList<>();
        if (solutions > 0) {
            all.add(PuzzleReader.TEXT.message(
                    solutions == 1 ? "skipped.solution" : "skipped.solutions", firstSolutionLine, solutions));
        }
        all.addAll(told);
        if (untold > 0) {
            all.add(PuzzleReader.TEXT.message("skipped.more", firstUntoldLine, untold));
        }
        return all;
    }
}
