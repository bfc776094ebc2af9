package sudoku.formats;

import java.util.Optional;
import sudoku.engine.game.Deal;
import sudoku.engine.published.Publication;
import sudoku.engine.published.StoredSolution;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Verdict;
import sudoku.engine.text.BadInputException;

/**
 * A puzzle on its way out, with what comes with it.
 *
 * @param isEssential whether the puzzle would be another without its publication, so that a format must hold that too
 */
public record Export(Puzzle puzzle, Publication publication, boolean isEssential) {
    public static Export of(Puzzle puzzle) {
        return new Export(puzzle, Publication.NONE, false);
    }

    /** Slow, unless the format has no place for a solution and nothing that comes with the puzzle could be a rule. */
    public static Export of(Entry.Found found, Format format) {
        Publication publication = found.publication();
        if (!format.isLink() && !publication.mayHoldRules()) {
            return of(found.puzzle());
        }
        Verdict verdict;
        try {
            verdict = found.judge().verdict();
        } catch (BadInputException undecided) {
            return new Export(found.puzzle(), publication, false);
        }
        return verdict instanceof Verdict.Unique unique
                ? checked(found.puzzle(), publication, unique.solution())
                : new Export(found.puzzle(), publication, verdict instanceof Verdict.Unchecked);
    }

    /** Takes a whole deal, or what is seen of one under fog, which goes out with no solution. */
    public static Export of(Deal deal) {
        return deal.isChecked() && !deal.geometry().isPartial()
                ? checked(deal.puzzle(), deal.publication(), deal.solution())
                : new Export(deal.puzzle(), deal.publication(), true);
    }

    public Export withoutSolution() {
        return new Export(puzzle, publication.with(Optional.empty()), isEssential);
    }

    private static Export checked(Puzzle puzzle, Publication publication, Grid solution) {
        return new Export(
                puzzle,
                publication.with(Optional.of(StoredSolution.of(solution))),
                publication.fog().isPresent());
    }

    /** Returns what no format may drop. */
    public Publication essentials() {
        return isEssential ? publication : Publication.NONE;
    }
}
