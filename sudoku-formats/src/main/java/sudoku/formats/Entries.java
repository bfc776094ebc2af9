package sudoku.formats;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.formats.raw.RawPuzzle;

/** Checks raw puzzles, leaves out those that only solve the one before, and keeps the entries until they are taken. */
final class Entries {
    private static final Pattern OTHER_RULES = Pattern.compile(
            "(?i)\\b(?:killer|sudoku[- ]?x|x[- ]?sudoku|diagonal|windoku|hyper|anti-?knight|jigsaw|nonomino|irregular)\\b");

    private final Queue<Entry> ready = new ArrayDeque<>();
    private final Remarks remarks;
    private @Nullable Entry previous;
    private boolean any;

    Entries(Remarks remarks) {
        this.remarks = remarks;
    }

    @Nullable
    Entry poll() {
        return ready.poll();
    }

    boolean hasReady() {
        return !ready.isEmpty();
    }

    boolean hasHadAny() {
        return any;
    }

    void add(Entry entry) {
        previous = entry;
        any = true;
        ready.add(entry);
    }

    void add(RawPuzzle raw) {
        if (isSolution(raw)) {
            remarks.addSolution(raw.line());
            previous = null;
            return;
        }
        try {
            Puzzle puzzle = raw.check();
            add(new Entry.Found(raw.line(), raw.caption(), puzzle, raw.attemptAt(puzzle)));
            noteOtherRules(raw, puzzle.geometry());
        } catch (BadInputException e) {
            add(new Entry.Problem(raw.faultLine(), e.reason(), Draft.of(raw)));
        }
    }

    private boolean isSolution(RawPuzzle raw) {
        return previous instanceof Entry.Found found
                ? raw.solves(found.puzzle())
                : previous != null && previous.line() == raw.line() && raw.isFull();
    }

    /** Only a remark, since newspapers also call their hardest classic puzzle a killer. */
    private void noteOtherRules(RawPuzzle raw, Geometry geometry) {
        String words = raw.hint().isEmpty() ? raw.caption().title() : raw.hint();
        if (words.isEmpty() || remarks.has("title.rules") || !geometry.hasUsualBoxes() || geometry.hasExtraRules()) {
            return;
        }
        Matcher name = OTHER_RULES.matcher(words);
        if (name.find()) {
            remarks.add("title.rules", raw.line(), name.group());
        }
    }
}
