package sudoku.console.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Position;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Message;
import sudoku.engine.tutor.Hint;
import sudoku.engine.tutor.Planner;
import sudoku.engine.tutor.Walkthrough;
import sudoku.formats.Entry;
import sudoku.formats.raw.Attempt;
import sudoku.play.config.Words;

/** {@code explain}: every step from the givens, or from a grid of candidates, to the solution. */
final class ExplainCommand extends PuzzleCommand {
    @Option(names = "--needs", paramLabel = "TECHNIQUE", descriptionKey = "explain.needs", order = 5)
    private @Nullable Technique needs;

    private record Explained(String id, Message title, String effects, Message reason) {}

    @Override
    public int run(Context context) {
        if (!context.installation().admin().allowsHints()) {
            throw Context.refusal("explain.off");
        }
        return super.run(context);
    }

    @Override
    Answer answer(Presentation presentation, long number, Entry entry) {
        return Rejection.unlessSolved(entry, Rejection::asMessage, (puzzle, solution) -> {
            StringBuilder text = new StringBuilder();
            int count = 0;
            Position start = startOf(entry, puzzle);
            for (Explained step : steps(puzzle, solution, start)) {
                String reason = Presentation.sentence(step.reason()).strip();
                text.append(
                        presentation.isForPeople()
                                ? ++count + ". " + Words.say(step.title()) + ": " + step.effects() + "\n   " + reason
                                        + "\n"
                                : Presentation.fields(String.valueOf(number), step.id(), step.effects(), reason));
            }
            CellSet lost = start.lostNotes(solution);
            Answer warning = lost.isEmpty()
                    ? report -> {}
                    : Answer.telling(Context.WORDS.message(
                            "at.line",
                            entry.line(),
                            Context.WORDS.message(
                                    "explain.lost", puzzle.geometry().namesOf(lost))));
            return warning.then(Answer.of(
                    presentation.isForPeople()
                            ? Presentation.heading(number, entry)
                                    + presentation.board(puzzle)
                                    + text
                                    + presentation.board(puzzle, solution)
                            : text.toString()));
        });
    }

    private static Position startOf(Entry entry, Puzzle puzzle) {
        Optional<Attempt> attempt = entry instanceof Entry.Found found ? found.attempt() : Optional.empty();
        return attempt.filter(given -> given.isGridOfCandidates(puzzle))
                .map(given -> given.toPosition(puzzle))
                .orElseGet(() -> Position.start(puzzle));
    }

    private List<Explained> steps(Puzzle puzzle, Grid solution, Position start) {
        Geometry geometry = puzzle.geometry();
        List<Explained> steps = new ArrayList<>();
        for (Walkthrough.Stage stage : Walkthrough.from(
                        puzzle, solution, start, new Planner(Optional.ofNullable(needs)))
                .stages()) {
            if (stage.hint() instanceof Hint.Next next) {
                Step step = next.step();
                steps.add(new Explained(
                        step.technique().id(), step.technique().title(), step.effects(geometry), step.reason()));
            } else if (stage.hint() instanceof Hint.Reveal reveal) {
                String cell = geometry.nameOf(reveal.cell().cell());
                int digit = reveal.cell().digit();
                steps.add(new Explained(
                        "reveal",
                        Context.WORDS.message("explain.reveal"),
                        cell + "=" + Digits.write(digit),
                        Context.WORDS.message("explain.revealed", cell, digit)));
            }
        }
        return steps;
    }
}
