package sudoku.engine.tutor;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Position;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.tutor.Walkthrough.Stage;

/** Gives hints that start from what the player has done. Corner notes are never looked at. */
public final class Tutor {
    private Tutor() {}

    /** What to make of the player's centre notes. */
    public enum Notes {
        /** They are all the candidates that the player has not ruled out, so the true digit must be among them. */
        COMPLETE,
        /** They may be only some. They are no mistake then, and no ground for a step. */
        PARTIAL
    }

    public static Hint hint(Puzzle puzzle, Grid solution, Position position) {
        return advise(puzzle, solution, position, Notes.COMPLETE).hint();
    }

    /** Returns the first hint that {@link Planner#USUAL} gives. */
    public static Stage advise(Puzzle puzzle, Grid solution, Position position, Notes notes) {
        return advise(puzzle, solution, position, notes, Planner.USUAL, null);
    }

    /**
     * Returns a mistake, or else the next step towards a digit, with the candidates that it rests on.
     *
     * @param last the hint before, whose plan is kept to unless the player has done something else
     */
    public static Stage advise(
            Puzzle puzzle, Grid solution, Position position, Notes notes, Planner planner, @Nullable Stage last) {
        Supplier<Board> fresh = () -> boardOf(puzzle, solution, position, notes);
        Board board = fresh.get();
        Optional<Hint> mistake = mistakeIn(position, solution, notes);
        if (mistake.isPresent() || board.isFull()) {
            return new Stage(board, mistake.orElseGet(Hint.Solved::new));
        }
        return nextOf(last == null ? List.of() : last.plan(), fresh.get(), position)
                .or(() -> nextOf(Walkthrough.advance(board, solution, planner::plan), fresh.get(), position))
                .orElseThrow();
    }

    /** Returns the first stage of a plan that the player has not done, if their board is as that stage expects. */
    private static Optional<Stage> nextOf(List<Stage> plan, Board board, Position position) {
        for (Stage stage : plan) {
            Optional<Step> done = stage.step()
                    .filter(step -> step.placements().isEmpty()
                            && step.eliminations().stream()
                                    .allMatch(struck -> !board.has(struck) || isNoted(struck, position)));
            if (done.isEmpty()) {
                return Optional.of(stage).filter(next -> next.startsFrom(board));
            }
            board.apply(done.get());
        }
        return Optional.empty();
    }

    /** Returns every step that would change the player's board now, easiest first; or else what {@link #advise} does. */
    public static List<Stage> allSteps(Puzzle puzzle, Grid solution, Position position, Notes notes) {
        Board board = boardOf(puzzle, solution, position, notes);
        List<Stage> stages = mistakeIn(position, solution, notes).isPresent()
                ? List.of()
                : Ladder.stepsOn(board).stream()
                        .filter(step -> !isNoted(step, position))
                        .map(step -> new Stage(board, new Hint.Next(step)))
                        .toList();
        return stages.isEmpty() ? List.of(advise(puzzle, solution, position, notes)) : stages;
    }

    /** Returns the board with the player's right entries and sound eliminations. */
    static Board boardOf(Puzzle puzzle, Grid solution, Position position, Notes notes) {
        Grid digits = position.digits();
        for (int wrong : position.wrongEntries(solution)) {
            digits = digits.with(wrong, 0);
        }
        // No hint strikes a true digit, but a damaged save might say that one did.
        Board board =
                Board.of(puzzle.geometry(), digits, cell -> position.struckAt(cell) & ~Digits.of(solution.get(cell)));
        if (notes == Notes.COMPLETE && position.isMostlyNoted()) {
            board.trustNotes(
                    cell -> Digits.contains(position.notesAt(cell), solution.get(cell)) ? ~position.notesAt(cell) : 0);
        }
        return board;
    }

    private static Optional<Hint> mistakeIn(Position position, Grid solution, Notes notes) {
        CellSet wrong = position.wrongEntries(solution);
        if (!wrong.isEmpty()) {
            return Optional.of(new Hint.WrongEntries(wrong));
        }
        CellSet lost = position.lostNotes(solution);
        return lost.isEmpty() || notes == Notes.PARTIAL ? Optional.empty() : Optional.of(new Hint.LostNotes(lost));
    }

    /** Tells whether a step only strikes digits that the notes of their cells already lack. */
    private static boolean isNoted(Step step, Position position) {
        return step.placements().isEmpty()
                && step.eliminations().stream().allMatch(struck -> isNoted(struck, position));
    }

    private static boolean isNoted(Candidate struck, Position position) {
        int noted = position.notesAt(struck.cell());
        return noted != 0 && !Digits.contains(noted, struck.digit());
    }
}
