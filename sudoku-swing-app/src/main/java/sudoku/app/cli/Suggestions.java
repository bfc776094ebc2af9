package sudoku.app.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import sudoku.engine.text.Message;

/** Finds what a mistyped word was meant to be. Picocli's own measure misses swapped letters, as in "slove". */
final class Suggestions {
    private static final int MOST_SLIPS = 2;

    private Suggestions() {}

    /** Returns the fault, followed by a question if one of the known words is close to the typed one. */
    static Message add(Message fault, String typed, List<String> known) {
        String word = bare(typed);
        return known.stream()
                .filter(candidate -> bare(candidate).length() > 1)
                .filter(candidate -> slips(word, bare(candidate)) <= Math.min(MOST_SLIPS, word.length() / 2)
                        || (word.length() > 2 && bare(candidate).startsWith(word)))
                .min(Comparator.comparingInt(candidate -> slips(word, bare(candidate))))
                .map(meant -> Context.WORDS.message("usage.suggestion", fault, meant))
                .orElse(fault);
    }

    private static String bare(String word) {
        return word.replaceFirst("^-+", "").toLowerCase(Locale.ROOT);
    }

    /** Counts the letters that were added, dropped, changed or swapped with a neighbour. */
    private static int slips(String one, String other) {
        int[][] slips = new int[one.length() + 1][other.length() + 1];
        for (int i = 0; i <= one.length(); i++) {
            for (int j = 0; j <= other.length(); j++) {
                if (i == 0 || j == 0) {
                    slips[i][j] = i + j;
                    continue;
                }
                int changed = slips[i - 1][j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
                slips[i][j] = Math.min(changed, Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && one.charAt(i - 1) == other.charAt(j - 2)
                        && one.charAt(i - 2) == other.charAt(j - 1)) {
                    slips[i][j] = Math.min(slips[i][j], slips[i - 2][j - 2] + 1);
                }
            }
        }
        return slips[one.length()][other.length()];
    }
}
