package sudoku.console.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.pieces.Assembler;
import sudoku.engine.pieces.Assembly;
import sudoku.engine.pieces.Assembly.Arrangement;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Message;
import sudoku.formats.Entry;

/** {@code assemble}: the ways in which loose pieces fill the frame and can be solved. */
final class AssembleCommand extends PuzzleCommand {
    private static final long USUAL_ARRANGEMENTS = 50;

    @Option(names = "--all", descriptionKey = "assemble.all", order = 1)
    private boolean all;

    @Option(names = "--limit", paramLabel = "N", descriptionKey = "assemble.limit", order = 2)
    private Values.@Nullable Count limit;

    private long limit() {
        if (limit != null) {
            return limit.value();
        }
        return all ? Listing.USUAL_LIMIT : USUAL_ARRANGEMENTS;
    }

    @Override
    Answer answer(Presentation presentation, long number, Entry entry) {
        if (!(entry instanceof Entry.Pieces loose)) {
            Message reason =
                    entry instanceof Entry.Problem problem ? problem.reason() : Context.WORDS.message("assemble.whole");
            return Rejection.error(entry.line(), reason).asMessage();
        }
        Assembly assembly = Assembler.assemble(loose.pieces(), limit());
        return report -> {
            if (all) {
                listEverySolution(report, assembly.arrangements());
            } else {
                listFirstSolutions(report, assembly.arrangements());
            }
            int shown = assembly.arrangements().size();
            report.tell(
                    shown < assembly.solvable()
                            ? Context.WORDS.message("assemble.limited", assembly.describe(), shown)
                            : assembly.describe());
            report.raise(shown == 0 ? ExitStatus.NO_SINGLE_SOLUTION : ExitStatus.DONE);
        };
    }

    private static void listFirstSolutions(Report report, List<Arrangement> arrangements) {
        Presentation presentation = report.presentation();
        int number = 0;
        for (Arrangement found : arrangements) {
            String verdict = Presentation.sentence(
                    Context.WORDS.message(found.unique() ? "assemble.unique" : "assemble.several"));
            report.printApart(show(presentation, ++number, found.puzzle(), 1, found.solution())
                    + (presentation.isForPeople() ? verdict : ""));
            report.raise(found.unique() ? ExitStatus.DONE : ExitStatus.NO_SINGLE_SOLUTION);
        }
        long ambiguous = arrangements.stream().filter(found -> !found.unique()).count();
        if (ambiguous > 0 && !presentation.isForPeople()) {
            report.tell(Context.WORDS.message("assemble.ambiguous", ambiguous));
        }
    }

    private void listEverySolution(Report report, List<Arrangement> arrangements) {
        Listing listing = new Listing(report, limit());
        for (int i = 0; i < arrangements.size() && !listing.isCutShort(); i++) {
            int number = i + 1;
            Puzzle puzzle = arrangements.get(i).puzzle();
            listing.list(puzzle, (ordinal, solution) -> show(report.presentation(), number, puzzle, ordinal, solution));
        }
        if (listing.isCutShort()) {
            report.tell(listing.describe());
        }
    }

    /** People see the unsolved board once, above its first solution. */
    private static String show(Presentation presentation, int number, Puzzle puzzle, long ordinal, Grid solution) {
        if (!presentation.isForPeople()) {
            return Presentation.fields(PuzzleLine.write(puzzle), solution.toString());
        }
        String unsolved = Context.WORDS.get("heading.arrangement", number) + "\n" + presentation.board(puzzle) + "\n";
        return (ordinal == 1 ? unsolved : "")
                + Context.WORDS.get("heading.arrangement-solved", number) + "\n"
                + presentation.board(puzzle, solution);
    }
}
