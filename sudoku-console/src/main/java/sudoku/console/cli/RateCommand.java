package sudoku.console.cli;

import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.Grade;
import sudoku.engine.logic.Grader;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Message;
import sudoku.formats.Entry;

/** {@code rate}: each puzzle's level and the hardest technique that it needs. */
final class RateCommand extends PuzzleCommand {
    @Override
    Answer answer(Presentation presentation, long number, Entry entry) {
        String heading = presentation.isForPeople() ? Presentation.heading(number, entry) : "";
        return Rejection.unlessSolved(
                entry,
                rejection -> rejection.inStyle(
                        presentation,
                        heading,
                        rejection.puzzle().map(PuzzleLine::write).orElse("-") + "\t"),
                (puzzle, solution) -> Answer.of(
                        presentation.isForPeople()
                                ? heading + presentation.board(puzzle) + Presentation.sentence(describe(puzzle))
                                : fieldsOf(puzzle)));
    }

    private static String fieldsOf(Puzzle puzzle) {
        Grade grade = Grader.grade(puzzle);
        String technique = grade.hardest().map(Technique::id).orElse("-");
        return Presentation.fields(PuzzleLine.write(puzzle), grade.level().id(), technique);
    }

    private static Message describe(Puzzle puzzle) {
        Grade grade = Grader.grade(puzzle);
        Message level = grade.level().title();
        return grade.hardest()
                .map(technique -> Context.WORDS.message("rate.level", level, technique.title()))
                .orElseGet(() -> Context.WORDS.message(puzzle.givens().isFull() ? "rate.full" : "rate.beyond", level));
    }
}
