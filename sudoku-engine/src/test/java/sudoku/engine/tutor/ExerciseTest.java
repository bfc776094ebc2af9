package sudoku.engine.tutor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.api.Variant;
import sudoku.engine.board.Digits;
import sudoku.engine.generate.CannotGenerateException;
import sudoku.engine.generate.Variants;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;
import sudoku.engine.tutor.Exercise.Judgement;

class ExerciseTest {
    @ParameterizedTest
    @EnumSource
    void everyTechniqueCanBePractisedAndNoFalseAnswerPasses(Technique technique) {
        Variant variant = Variants.suiting(technique);
        Exercise exercise = Exercise.generate(variant, technique, 2);
        Grid solution = ((Verdict.Unique) Solver.solve(exercise.puzzle())).solution();

        assertThat(exercise.step().technique()).isEqualTo(technique);
        assertThat(exercise.stage().hint()).isEqualTo(new Hint.Next(exercise.step()));
        if (!technique.needsClues()) {
            assertThat(exercise.asksForPlacement())
                    .isEqualTo(technique.level() == Level.EASY || technique == Technique.BUG_PLUS_ONE);
        }
        assertThat(answers(exercise, Judgement.RIGHT))
                .containsAll(exercise.step().placements())
                .containsAll(exercise.step().eliminations());
        assertThat(answers(exercise, Judgement.WRONG))
                .isNotEmpty()
                .allMatch(answer -> (solution.get(answer.cell()) == answer.digit()) != exercise.asksForPlacement());
        assertThat(answers(exercise, Judgement.RIGHT, Judgement.TRUE_BUT_NOT_BY_THIS_TECHNIQUE))
                .allMatch(answer -> (solution.get(answer.cell()) == answer.digit()) == exercise.asksForPlacement());
    }

    @Test
    void anyUseOfTheTechniqueIsRightButALuckyGuessIsNot() {
        Exercise exercise = Exercise.generate(Variants.CLASSIC, Technique.HIDDEN_SINGLE, 1);

        assertThat(answers(exercise, Judgement.RIGHT)).hasSizeGreaterThan(1);
        assertThat(answers(exercise, Judgement.TRUE_BUT_NOT_BY_THIS_TECHNIQUE)).isNotEmpty();
    }

    @Test
    void aGivenIsNoAnswer() {
        Exercise exercise = Exercise.generate(Variants.CLASSIC, Technique.HIDDEN_SINGLE, 1);
        Grid givens = exercise.puzzle().givens();
        int cell = givens.filledCells().first();

        assertThat(exercise.judge(new Candidate(cell, givens.get(cell)))).isEqualTo(Judgement.WRONG);
    }

    @Test
    void refusesATechniqueThatDoesNotFitTheBoard() {
        assertThatThrownBy(() -> Exercise.generate(Variants.SIX, Technique.JELLYFISH, 1))
                .isInstanceOf(CannotGenerateException.class);
    }

    private static List<Candidate> answers(Exercise exercise, Judgement... judgements) {
        List<Candidate> answers = new ArrayList<>();
        for (int cell : exercise.puzzle().geometry().allCells()) {
            for (int digit : Digits.toList(exercise.stage().candidatesAt(cell))) {
                answers.add(new Candidate(cell, digit));
            }
        }
        answers.removeIf(answer -> !List.of(judgements).contains(exercise.judge(answer)));
        return answers;
    }
}
