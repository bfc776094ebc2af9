package sudoku.app.desktop.learn;

import sudoku.app.desktop.board.BoardView;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Symbols;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.play.lesson.Quiz;
import sudoku.play.lesson.QuizQuestion;
import sudoku.play.lesson.WrongAnswer;
import sudoku.render.paint.BoardPicture;

/** Draws where a quiz stands: the question, a right answer with its reasoning, or a wrong one with what is in its way. */
final class QuizPicture {
    private QuizPicture() {}

    static BoardPicture of(Quiz quiz, QuizQuestion question, Symbols symbols, BoardView board) {
        Puzzle puzzle = question.puzzle();
        BoardPicture picture = BoardPicture.of(puzzle).symbols(symbols).notes(question::notesAt);
        // Guided questions name no cell.
        if (!quiz.stage().isGuided()) {
            picture.labelled();
        }
        quiz.shown().ifPresent(answer -> showRight(picture, quiz, question, answer));
        if (quiz.shown().isEmpty()) {
            board.withSelection(picture).focus(quiz.marked());
        }
        quiz.wrong().ifPresent(wrong -> showWrong(picture, question, wrong));
        return picture;
    }

    private static void showRight(BoardPicture picture, Quiz quiz, QuizQuestion question, Candidate answer) {
        question.stepFor(answer)
                .ifPresentOrElse(
                        picture::step,
                        () -> picture.digits(with(question, answer))
                                .focus(quiz.marked())
                                .selection(CellSet.of(answer.cell()), answer.cell()));
    }

    private static void showWrong(BoardPicture picture, QuizQuestion question, WrongAnswer wrong) {
        CellSet cell = CellSet.of(wrong.given().cell());
        if (question.places()) {
            picture.digits(with(question, wrong.given())).wrong(cell).clashes(wrong.blamed());
        } else {
            picture.wrong(cell).sameDigit(wrong.given().digit());
        }
        if (!wrong.house().isEmpty()) {
            picture.focus(wrong.house()).sameDigit(wrong.given().digit());
        }
    }

    private static Grid with(QuizQuestion question, Candidate answer) {
        return question.puzzle().givens().with(answer.cell(), answer.digit());
    }
}
