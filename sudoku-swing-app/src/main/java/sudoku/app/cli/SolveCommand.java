package sudoku.app.cli;

import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sudoku.engine.format.Entry;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;

/** {@code solve}: the solution with a verdict on its uniqueness, or every solution. */
final class SolveCommand extends PuzzleCommand {
    @Option(names = "--all", descriptionKey = "solve.all", order = 1)
    private boolean all;

    @Option(names = "--limit", paramLabel = "N", descriptionKey = "solve.limit", order = 2)
    private Values.@Nullable Count limit;

    @Override
    Answer answer(Look look, long number, Entry entry) {
        String heading = look.isForPeople() ? Look.heading(number, entry) : "";
        Function<Setback, Answer> otherwise =
                setback -> look.isForPeople() ? setback.asBoard(look, heading) : setback.asFields("");
        return Setback.unlessPuzzle(
                entry,
                otherwise,
                puzzle -> all || limit != null
                        ? everySolution(number, entry, puzzle, otherwise)
                        : firstSolution(look, heading, entry, puzzle, otherwise));
    }

    private static Answer firstSolution(
            Look look, String heading, Entry entry, Puzzle puzzle, Function<Setback, Answer> otherwise) {
        Verdict verdict = Solver.solve(puzzle);
        if (verdict instanceof Verdict.Unique unique) {
            return Answer.of(
                    look.isForPeople()
                            ? heading
                                    + look.board(new Puzzle(puzzle.geometry(), unique.solution()))
                                    + Look.sentence(verdict.describe(puzzle.geometry()))
                            : unique.solution() + "\n");
        }
        Setback setback = Setback.of(entry, puzzle, verdict);
        if (verdict instanceof Verdict.Several several && look.isForPeople()) {
            Puzzle solved = new Puzzle(puzzle.geometry(), several.one());
            return otherwise.apply(new Setback(setback.word(), setback.reason(), entry.line(), Optional.of(solved)));
        }
        return otherwise.apply(setback);
    }

    /** Searches only when its turn has come, since the solutions may be too many to hold. */
    private Answer everySolution(long number, Entry entry, Puzzle puzzle, Function<Setback, Answer> otherwise) {
        return report -> {
            Look look = report.look();
            Listing listing = new Listing(report, limit == null ? Listing.USUAL_LIMIT : limit.value());
            long found = listing.list(
                    puzzle,
                    (ordinal, solution) -> look.isForPeople()
                            ? Context.WORDS.get("heading.solution", number, ordinal) + "\n"
                                    + look.board(puzzle, solution)
                            : solution + "\n");
            if (found == 0) {
                Verdict none = new Verdict.None(Clash.first(puzzle.geometry(), puzzle.givens()));
                otherwise.apply(Setback.of(entry, puzzle, none)).giveTo(report);
            } else if (found > 1) {
                report.tell(Context.WORDS.message("at.line", entry.line(), listing.describe()));
            }
        };
    }
}
