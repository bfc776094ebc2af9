package sudoku.app.cli;

import sudoku.engine.format.Entry;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.Grade;
import sudoku.engine.logic.Grader;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Message;

/** {@code rate}: each puzzle's level and the hardest technique that it needs. */
final class RateCommand extends PuzzleCommand {
    @Override
    Answer answer(Presentation presentation, long number, Entry entry) {
        return presentation.isForPeople()
                ? forPeople(presentation, Presentation.heading(number, entry), entry)
                : forPrograms(entry);
    }

    private static Answer forPrograms(Entry entry) {
        return Rejection.unlessSolved(
                entry,
                rejection -> rejection.asFields(
                        rejection.puzzle().map(PuzzleLine::write).orElse("-") + "\t"),
                (puzzle, solution) -> {
                    Grade grade = Grader.grade(puzzle);
                    String technique = grade.hardest().map(Technique::id).orElse("-");
                    return Answer.of(Presentation.fields(
                            PuzzleLine.write(puzzle), grade.level().id(), technique));
                });
    }

    private static Answer forPeople(Presentation presentation, String heading, Entry entry) {
        return Rejection.unlessSolved(
                entry,
                rejection -> rejection.asBoard(presentation, heading),
                (puzzle, solution) ->
                        Answer.of(heading + presentation.board(puzzle) + Presentation.sentence(describe(puzzle))));
    }

    private static Message describe(Puzzle puzzle) {
        Grade grade = Grader.grade(puzzle);
        Message level = grade.level().title();
        return grade.hardest()
                .map(technique -> Context.WORDS.message("rate.level", level, technique.title()))
                .orElseGet(() -> Context.WORDS.message(puzzle.givens().isFull() ? "rate.full" : "rate.beyond", level));
    }
}
