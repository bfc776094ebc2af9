package sudoku.engine.tutor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Position;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/** A whole solution, one digit after another. */
public final class Walkthrough {
    private final List<Stage> stages;

    private Walkthrough(List<Stage> stages) {
        this.stages = List.copyOf(stages);
    }

    public static Walkthrough of(Puzzle puzzle, Grid solution) {
        return from(puzzle, solution, Position.start(puzzle), Planner.USUAL);
    }

    /** Starts from what is right in a player's position. Notes count only if none lacks its true digit. */
    public static Walkthrough from(Puzzle puzzle, Grid solution, Position position, Planner planner) {
        Tutor.Notes notes = position.lostNotes(solution).isEmpty() ? Tutor.Notes.COMPLETE : Tutor.Notes.PARTIAL;
        return of(Tutor.boardOf(puzzle, solution, position, notes), solution, planner::plan);
    }

    static Walkthrough of(Board board, Grid solution, Function<Board, List<Step>> planner) {
        List<Stage> stages = new ArrayList<>();
        while (!board.isFull()) {
            stages.addAll(advance(board, solution, planner));
        }
        stages.add(new Stage(board, new Hint.Solved()));
        return new Walkthrough(stages);
    }

    /** Takes the steps of one plan on a board that is not full, or reveals a digit if there is no plan. */
    static List<Stage> advance(Board board, Grid solution, Function<Board, List<Step>> planner) {
        List<Step> steps = planner.apply(board);
        List<Stage> plan = new ArrayList<>();
        for (Step step : steps) {
            plan.add(new Stage(board, new Hint.Next(step), plan));
            board.apply(step);
        }
        if (steps.isEmpty()) {
            // A cell with the fewest candidates gives away the least.
            int cell = board.emptyCells().stream()
                    .boxed()
                    .min(Comparator.comparingInt(empty -> Digits.count(board.candidatesAt(empty))))
                    .orElseThrow();
            plan.add(new Stage(board, new Hint.Reveal(new Candidate(cell, solution.get(cell)))));
            board.place(cell, solution.get(cell));
        }
        return plan;
    }

    /** Returns the stages in order. Each has a step or a revealed digit, but for the last, which is solved. */
    public List<Stage> stages() {
        return stages;
    }

    /** A step's place among the several that lead to a digit in some cell. They count from 1. */
    public record Heading(int step, int steps, int cell) {
        public boolean isLast() {
            return step == steps;
        }
    }

    /** The board as it is before a step, and that step. */
    public static final class Stage {
        private final Grid digits;
        private final int[] candidates;
        private final Hint hint;
        private final List<Stage> plan;

        Stage(Board board, Hint hint) {
            this(board, hint, List.of());
        }

        private Stage(Board board, Hint hint, List<Stage> plan) {
            this.digits = board.digits();
            this.candidates = board.candidates();
            this.hint = hint;
            this.plan = Collections.unmodifiableList(plan);
        }

        public Grid digits() {
            return digits;
        }

        /** Returns the mask of digits that may go in a cell; none if it is filled. */
        public int candidatesAt(int cell) {
            return candidates[cell];
        }

        public Hint hint() {
            return hint;
        }

        public Optional<Step> step() {
            return hint instanceof Hint.Next next ? Optional.of(next.step()) : Optional.empty();
        }

        /** Returns where the step leads, unless it is the only one to its digit. */
        public Optional<Heading> heading() {
            return plan.size() < 2
                    ? Optional.empty()
                    : plan.get(plan.size() - 1)
                            .step()
                            .map(last -> new Heading(
                                    plan.indexOf(this) + 1,
                                    plan.size(),
                                    last.placements().get(0).cell()));
        }

        /** Returns what this step and the next ones strike before the step that places their digit. */
        public List<Candidate> strikesBeforeTheDigit() {
            return heading().stream()
                    .flatMap(at -> plan.subList(at.step() - 1, at.steps() - 1).stream())
                    .flatMap(stage -> stage.step().orElseThrow().eliminations().stream())
                    .toList();
        }

        /** Returns all the stages that lead to the same digit, or none if this one is part of no plan. */
        List<Stage> plan() {
            return plan;
        }

        boolean startsFrom(Board board) {
            return digits.equals(board.digits()) && Arrays.equals(candidates, board.candidates());
        }
    }
}
