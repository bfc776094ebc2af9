package sudoku.console.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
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
        return new DamerauLevenshteinDistance(null).apply(one, other);
    }
}
