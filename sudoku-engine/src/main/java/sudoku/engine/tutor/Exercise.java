package sudoku.engine.tutor;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import sudoku.api.Variant;
import sudoku.engine.board.Digits;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.tutor.Walkthrough.Stage;

/** A position in which one technique is the easiest step, for a player to find it. */
public final class Exercise {
    private static final int TRIES_FOR_A_REAL_SINGLE = 20;

    /** What an answer is worth. */
    public enum Judgement {
        RIGHT,
        TRUE_BUT_NOT_BY_THIS_TECHNIQUE,
        WRONG
    }

    private final Variant variant;
    private final Puzzle puzzle;
    private final Grid solution;
    private final Stage stage;
    private final Step step;
    private final Map<Candidate, Step> rightAnswers = new HashMap<>();

    private Exercise(Variant variant, Generated generated, Stage stage, Step step) {
        this.variant = variant;
        this.puzzle = generated.puzzle();
        this.solution = generated.solution();
        this.stage = stage;
        this.step = step;
        Board board = Board.of(puzzle.geometry(), stage.digits(), cell -> ~stage.candidatesAt(cell));
        for (Step instance : Stream.concat(Stream.of(step), Ladder.everyStep(board, step.technique()).stream())
                .toList()) {
            (asksForPlacement() ? instance.placements() : instance.eliminations())
                    .forEach(answer -> rightAnswers.putIfAbsent(answer, instance));
        }
    }

    /** Makes an exercise, or throws {@code CannotGenerateException} if the variant has no use for the technique. */
    public static Exercise generate(Variant variant, Technique technique, long seed) {
        return generate(variant, technique, seed, TRIES_FOR_A_REAL_SINGLE);
    }

    private static Exercise generate(Variant variant, Technique technique, long seed, int triesLeft) {
        Generated generated = Generator.needing(variant, technique, seed);
        Function<Board, Optional<Step>> ladder = technique.isGraded() ? Ladder::nextGradedStep : Ladder::nextStep;
        for (Stage stage : Walkthrough.of(
                        Board.of(generated.puzzle()),
                        generated.solution(),
                        board -> ladder.apply(board).stream().toList())
                .stages()) {
            if (stage.hint() instanceof Hint.Next next
                    && next.step().technique() == technique
                    && (triesLeft == 0 || !fillsLastCell(next.step(), stage))) {
                return new Exercise(variant, generated, stage, next.step());
            }
        }
        if (triesLeft == 0) {
            throw new IllegalStateException("A puzzle that needs " + technique.id() + " was solved without it");
        }
        return generate(variant, technique, Generator.seedFor(seed, triesLeft), triesLeft - 1);
    }

    /** The last empty cell of a house counts as a hidden single, but teaches nothing of how to find one. */
    private static boolean fillsLastCell(Step step, Stage stage) {
        return step.technique() == Technique.HIDDEN_SINGLE
                && step.diagram().focus().and(stage.digits().cellsWith(0)).size() == 1;
    }

    public Variant variant() {
        return variant;
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    /** Returns the position to show. */
    public Stage stage() {
        return stage;
    }

    /** Returns one right answer, with its explanation. */
    public Step step() {
        return step;
    }

    /** Returns the use of the technique that makes an answer right, if one does. */
    public Optional<Step> stepFor(Candidate answer) {
        return Optional.ofNullable(rightAnswers.get(answer));
    }

    /** Tells whether the answer is a digit to place, rather than a candidate to strike. */
    public boolean asksForPlacement() {
        return !step.placements().isEmpty();
    }

    /** Judges an answer. Any use of the technique in this position is right, not only {@link #step}. */
    public Judgement judge(Candidate answer) {
        if (rightAnswers.containsKey(answer)) {
            return Judgement.RIGHT;
        }
        boolean isCandidate = Digits.contains(stage.candidatesAt(answer.cell()), answer.digit());
        boolean isTrueDigit = solution.get(answer.cell()) == answer.digit();
        return isCandidate && isTrueDigit == asksForPlacement()
                ? Judgement.TRUE_BUT_NOT_BY_THIS_TECHNIQUE
                : Judgement.WRONG;
    }
}
