package sudoku.play.lesson;

import java.util.List;
import java.util.Optional;
import sudoku.engine.board.CellSet;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;
import sudoku.engine.tutor.Exercise;
import sudoku.engine.tutor.Exercise.Judgement;

/**
 * One thing that a stage asks.
 *
 * @param marked the cells that are pointed at from the start
 * @param answer one right answer
 * @param exercise where the question comes from, unless it is about the rules
 */
public record QuizQuestion(Puzzle puzzle, Message task, CellSet marked, Candidate answer, Optional<Exercise> exercise) {
    static final List<QuizQuestion> OF_THE_RULES = List.of(
            ofRule("row", "12.4............", new Candidate(2, 3), 0, 1, 2, 3),
            ofRule("column", "1...3.......4...", new Candidate(8, 2), 0, 4, 8, 12),
            ofRule("box", "..........43..2.", new Candidate(15, 1), 10, 11, 14, 15),
            ofRule("all", "1......2.....3..", new Candidate(5, 4), 5));

    private static QuizQuestion ofRule(String rule, String givens, Candidate answer, int... marked) {
        Puzzle puzzle = PuzzleLine.parse(givens);
        Message task = LearningPath.TEXT.message("ask." + rule);
        return new QuizQuestion(puzzle, task, CellSet.of(marked), answer, Optional.empty());
    }

    static QuizQuestion of(Exercise exercise, boolean guided) {
        Step step = exercise.step();
        Candidate answer = (exercise.asksForPlacement() ? step.placements() : step.eliminations()).get(0);
        String asked = guided ? step.technique().id() : exercise.asksForPlacement() ? "place" : "strike";
        CellSet toLookAt = step.technique() == Technique.NAKED_SINGLE
                ? CellSet.of(answer.cell())
                : step.diagram().focus();

        return new QuizQuestion(
                // Every digit so far looks like a given, so that the player's answer stands out.
                new Puzzle(exercise.puzzle().geometry(), exercise.stage().digits()),
                LearningPath.TEXT.message("ask." + asked, new Digit(answer.digit())),
                guided ? toLookAt : CellSet.EMPTY,
                answer,
                Optional.of(exercise));
    }

    /** Tells whether a digit is to be placed, rather than a candidate struck. */
    public boolean places() {
        return exercise.map(Exercise::asksForPlacement).orElse(true);
    }

    /** Tells whether the task names the digit, so that choosing a cell is the whole answer. */
    public boolean asksOnlyWhere() {
        return !marked.isEmpty()
                && exercise.filter(posed -> posed.step().technique() == Technique.HIDDEN_SINGLE)
                        .isPresent();
    }

    /** Returns the candidates to show. Singles are found from the digits alone, so candidates would give them away. */
    public int notesAt(int cell) {
        return exercise.filter(posed -> !posed.step().technique().isSingle()
                        || puzzle.geometry().hasClues())
                .map(posed -> posed.stage().candidatesAt(cell))
                .orElse(0);
    }

    /** Returns the empty cells among the marked ones, or all empty cells if none is marked. */
    public CellSet open() {
        CellSet empty = puzzle.givens().cellsWith(0);
        return marked.isEmpty() ? empty : marked.and(empty);
    }

    Judgement judge(Candidate given) {
        return exercise.map(posed -> posed.judge(given))
                .orElse(given.equals(answer) ? Judgement.RIGHT : Judgement.WRONG);
    }

    /** Returns the reasoning behind a right answer. */
    public Optional<Step> stepFor(Candidate right) {
        return exercise.flatMap(posed -> posed.stepFor(right));
    }
}
