package sudoku.formats;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Publication;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.formats.raw.Clarification;
import sudoku.formats.raw.RawPuzzle;

/** Checks raw puzzles, leaves out those that only solve the one before, and keeps the entries until they are taken. */
final class Entries {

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
            Publication publication = raw.publicationOf(puzzle);
            String namedRule = ruleNamedBy(raw, puzzle.geometry(), publication);
            add(new Entry.Found(raw.line(), puzzle, publication, raw.attemptAt(puzzle), namedRule));
        } catch (BadInputException e) {
            add(new Entry.Problem(raw.faultLine(), e.reason(), Draft.of(raw)));
        }
    }

    private boolean isSolution(RawPuzzle raw) {
        return previous instanceof Entry.Found found
                ? raw.solves(found.puzzle())
                : previous != null && previous.line() == raw.line() && raw.isFull();
    }

    /**
     * A rule that is named and not applied is no fault, since newspapers also call their hardest classic puzzle a killer.
     * It gets a remark, and is blamed if the puzzle has no single solution.
     */
    private String ruleNamedBy(RawPuzzle raw, Geometry geometry, Publication publication) {
        Caption caption = publication.caption();
        if (!geometry.hasUsualBoxes()
                || geometry.hasExtraRules()
                || geometry.gridCount() > 1
                || publication.mayHoldRules()) {
            return "";
        }
        Optional<String> name = raw.hint().isEmpty() && caption.title().isEmpty()
                ? Optional.empty()
                : Clarification.ruleNamedIn(raw.hint() + " " + caption.title());
        if (name.isPresent() && !remarks.has("title.rules")) {
            remarks.add("title.rules", raw.line(), name.get());
        }
        return name.orElse("");
    }
}
