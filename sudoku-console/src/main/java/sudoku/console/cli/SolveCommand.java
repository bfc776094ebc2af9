package sudoku.console.cli;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.GaveUpException;
import sudoku.engine.solve.Verdict;
import sudoku.formats.Entry;

/** {@code solve}: the solution with a verdict on its uniqueness, or every solution. */
final class SolveCommand extends PuzzleCommand {
    @Option(names = "--all", descriptionKey = "solve.all", order = 1)
    private boolean all;

    @Option(names = "--limit", paramLabel = "N", descriptionKey = "solve.limit", order = 2)
    private Values.@Nullable Count limit;

    @Override
    Answer answer(Presentation presentation, long number, Entry entry) {
        String heading = presentation.isForPeople() ? Presentation.heading(number, entry) : "";
        Function<Rejection, Answer> otherwise = rejection -> rejection.inStyle(presentation, heading, "");
        return Rejection.unlessPuzzle(
                entry,
                otherwise,
                found -> (all || limit != null) && !isUnchecked(found)
                        ? everySolution(number, found, otherwise)
                        : firstSolution(presentation, heading, found, otherwise));
    }

    private static boolean isUnchecked(Entry.Found found) {
        return (found.publication().mayHoldRules()
                        || found.puzzle().geometry().free().isPresent())
                && found.judge().verdict() instanceof Verdict.Unchecked;
    }

    private static Answer firstSolution(
            Presentation presentation, String heading, Entry.Found entry, Function<Rejection, Answer> otherwise) {
        Puzzle puzzle = entry.puzzle();
        Verdict verdict = entry.judge().verdict();
        if (verdict instanceof Verdict.Unique unique) {
            return Answer.of(
                    presentation.isForPeople()
                            ? heading
                                    + presentation.board(new Puzzle(puzzle.geometry(), unique.solution()))
                                    + Presentation.sentence(verdict.describe(puzzle.geometry()))
                            : unique.solution() + "\n");
        }
        Rejection rejection = Rejection.of(entry, verdict);
        if (verdict instanceof Verdict.Several several && presentation.isForPeople()) {
            Puzzle solved = new Puzzle(puzzle.geometry(), several.one());
            return otherwise.apply(
                    new Rejection(rejection.word(), rejection.reason(), entry.line(), Optional.of(solved)));
        }
        return otherwise.apply(rejection);
    }

    /** Searches only when its turn has come, since the solutions may be too many to hold. */
    private Answer everySolution(long number, Entry.Found entry, Function<Rejection, Answer> otherwise) {
        Puzzle puzzle = entry.puzzle();
        Answer listed = report -> {
            Presentation presentation = report.presentation();
            Listing listing = new Listing(report, limit == null ? Listing.USUAL_LIMIT : limit.value());
            long found = listing.list(
                    puzzle,
                    (ordinal, solution) -> presentation.isForPeople()
                            ? Context.WORDS.get("heading.solution", number, ordinal) + "\n"
                                    + presentation.board(puzzle, solution)
                            : solution + "\n");
            if (found == 0) {
                Verdict none = new Verdict.None(Clash.first(puzzle.geometry(), puzzle.givens()));
                otherwise.apply(Rejection.of(entry, none)).giveTo(report);
            } else if (found > 1) {
                report.tell(Context.WORDS.message("at.line", entry.line(), listing.describe()));
            }
        };
        return report -> {
            try {
                listed.giveTo(report);
            } catch (GaveUpException e) {
                otherwise.apply(Rejection.error(entry.line(), e.reason())).giveTo(report);
            }
        };
    }
}
