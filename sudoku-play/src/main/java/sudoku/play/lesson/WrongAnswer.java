package sudoku.play.lesson;

import java.util.Comparator;
import java.util.Optional;
import sudoku.engine.board.CellSet;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/**
 * Why an answer is wrong, in a form that the board can show.
 *
 * @param blamed the cells whose digits stand in its way
 * @param house the house in which they meet it, if they do in one
 */
public record WrongAnswer(Candidate given, CellSet blamed, CellSet house, Message why) {
    static WrongAnswer of(QuizQuestion question, Candidate given) {
        Geometry geometry = question.puzzle().geometry();
        Digit digit = new Digit(given.digit());
        if (!question.places()) {
            return new WrongAnswer(
                    given, CellSet.EMPTY, CellSet.EMPTY, LearningPath.TEXT.message("wrong.strike", digit));
        }
        Grid tried = question.puzzle().givens().with(given.cell(), given.digit());
        CellSet blamed = Clash.cells(geometry, tried).without(given.cell());
        CellSet twins = blamed.and(tried.cellsWith(given.digit()));
        // The house that the question is about goes first.
        Optional<House> shared = geometry.housesOf(given.cell()).stream()
                .filter(house -> !house.cells().and(twins).isEmpty())
                .min(Comparator.comparing(house -> !house.cells().equals(question.marked())));
        return shared.map(house -> new WrongAnswer(
                        given,
                        twins.and(house.cells()),
                        house.cells(),
                        LearningPath.TEXT.message("wrong." + nounOf(house, geometry), digit)))
                .orElseGet(() -> new WrongAnswer(
                        given,
                        blamed,
                        CellSet.EMPTY,
                        LearningPath.TEXT.message(blamed.isEmpty() ? "wrong.place" : "wrong.rule", digit)));
    }

    private static String nounOf(House house, Geometry geometry) {
        return switch (house.kind()) {
            case ROW -> "row";
            case COLUMN -> "column";
            case REGION -> geometry.hasUsualBoxes() ? "box" : "region";
            case EXTRA -> "region";
        };
    }
}
