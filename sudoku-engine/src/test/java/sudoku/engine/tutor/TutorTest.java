package sudoku.engine.tutor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Position;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.Grade;
import sudoku.engine.logic.Grader;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;
import sudoku.engine.tutor.Walkthrough.Stage;

class TutorTest {
    private static final String EXTREME =
            "1......6..9......43.....9.............2.6...1....7....5.4...........2.....6..3..."
                    + " 111223333114522333114522336114552226444555766844559766884999766889999767888897777";

    private final Generated generated = Generator.generate(Variants.NONOMINO, Level.EXPERT, 1);
    private final Puzzle puzzle = generated.puzzle();
    private final Grid solution = generated.solution();
    private final Position start = Position.start(puzzle);
    private final int empty = puzzle.givens().cellsWith(0).first();
    private final int other = puzzle.givens().cellsWith(0).last();

    @Test
    void pointsOutWrongEntriesBeforeAnythingElse() {
        Position position = start.withDigit(empty, wrongAt(empty)).withNotes(other, Digits.of(wrongAt(other)));

        assertThat(Tutor.hint(puzzle, solution, position)).isEqualTo(new Hint.WrongEntries(CellSet.of(empty)));
    }

    @Test
    void pointsOutNotesThatHaveLostTheTrueDigit() {
        Position position = start.withNotes(other, Digits.of(wrongAt(other)));

        assertThat(Tutor.hint(puzzle, solution, position)).isEqualTo(new Hint.LostNotes(CellSet.of(other)));
    }

    @Test
    void takesNoShortCutFromPartialNotesAndNeverJudgesCorners() {
        Position noted =
                start.withNotes(empty, Digits.of(solution.get(empty))).withNotes(other, Digits.of(wrongAt(other)));
        Hint plain = Tutor.hint(puzzle, solution, start);

        assertThat(Tutor.advise(puzzle, solution, noted, Tutor.Notes.PARTIAL).hint())
                .isEqualTo(plain);
        assertThat(Tutor.hint(puzzle, solution, start.withCorners(other, Digits.of(wrongAt(other)))))
                .isEqualTo(plain);
    }

    @Test
    void aLoneRightNoteIsNoGroundForAStep() {
        Position guessed = start.withNotes(other, Digits.of(solution.get(other)));

        assertThat(Tutor.advise(puzzle, solution, guessed, Tutor.Notes.COMPLETE).candidatesAt(other))
                .isEqualTo(start.candidatesAt(puzzle.geometry(), other))
                .isNotEqualTo(guessed.notesAt(other));
    }

    @Test
    void anEliminationThatThePlayerHasMadeIsNotOfferedAgain() {
        List<Stage> stages = Walkthrough.of(puzzle, solution).stages();
        int striking = IntStream.range(0, stages.size())
                .filter(i ->
                        ((Hint.Next) stages.get(i).hint()).step().placements().isEmpty())
                .findFirst()
                .orElseThrow();
        Stage after = stages.get(striking + 1);
        Position noted = start;
        for (int cell : puzzle.givens().cellsWith(0)) {
            noted = noted.withDigit(cell, after.digits().get(cell)).withNotes(cell, after.candidatesAt(cell));
        }

        for (Tutor.Notes notes : Tutor.Notes.values()) {
            assertThat(Tutor.advise(puzzle, solution, noted, notes, Planner.USUAL, stages.get(striking))
                            .hint())
                    .isEqualTo(after.hint());
        }
        assertThat(Walkthrough.from(puzzle, solution, noted, Planner.USUAL)
                        .stages()
                        .get(0)
                        .candidatesAt(other))
                .isEqualTo(after.candidatesAt(other));
    }

    @Test
    void allStepsComeEasiestFirstAndNoTwoDoTheSame() {
        List<Step> steps = Tutor.allSteps(puzzle, solution, start, Tutor.Notes.COMPLETE).stream()
                .map(stage -> ((Hint.Next) stage.hint()).step())
                .toList();

        assertThat(steps).hasSizeGreaterThan(3).map(Step::technique).isSorted();
        assertThat(steps).map(step -> step.effects(puzzle.geometry())).doesNotHaveDuplicates();
        assertThat(new Hint.Next(steps.get(0))).isEqualTo(Tutor.hint(puzzle, solution, start));
    }

    @Test
    void ignoresATrueDigitThatADamagedSaveHasStruck() {
        assertThat(Tutor.hint(puzzle, solution, start.withStruck(empty, solution.get(empty))))
                .isEqualTo(Tutor.hint(puzzle, solution, start));
    }

    @Test
    void aPlayerWithNoNotesIsLedAlongTheWalkthroughAndNeverHearsAStepTwice() {
        Position position = start;
        List<Hint> hints = new ArrayList<>();
        Stage last = null;
        for (Stage stage : Walkthrough.of(puzzle, solution).stages()) {
            last = Tutor.advise(puzzle, solution, position, Tutor.Notes.COMPLETE, Planner.USUAL, last);
            Hint hint = last.hint();
            hints.add(hint);
            assertThat(hint).isEqualTo(stage.hint());
            assertThat(stage.digits()).isEqualTo(position.digits());
            assertThat(stage.candidatesAt(other)).isEqualTo(position.candidatesAt(puzzle.geometry(), other));
            if (hint instanceof Hint.Next next) {
                for (Candidate placed : next.step().placements()) {
                    position = position.withDigit(placed.cell(), placed.digit());
                }
                for (Candidate struck : next.step().eliminations()) {
                    position = position.withStruck(struck.cell(), struck.digit());
                }
            }
        }

        assertThat(hints).doesNotHaveDuplicates().endsWith(new Hint.Solved());
        assertThat(position.digits()).isEqualTo(solution);
    }

    @Test
    void onAnExtremePuzzleItRevealsATrueDigitAndGoesOn() {
        Puzzle extreme = PuzzleLine.parse(EXTREME);
        Grid answer = ((Verdict.Unique) Solver.solve(extreme)).solution();

        List<Stage> stages = Walkthrough.of(extreme, answer).stages();

        assertThat(Grader.grade(extreme)).isEqualTo(new Grade(Level.EXTREME, Optional.empty()));
        assertThat(stages.stream()
                        .map(Stage::hint)
                        .filter(Hint.Reveal.class::isInstance)
                        .map(hint -> ((Hint.Reveal) hint).cell()))
                .isNotEmpty()
                .allMatch(revealed -> answer.get(revealed.cell()) == revealed.digit());
        assertThat(stages.get(stages.size() - 1).digits()).isEqualTo(answer);
    }

    private int wrongAt(int cell) {
        return solution.get(cell) % 9 + 1;
    }
}
