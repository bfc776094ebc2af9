package sudoku.engine.tutor;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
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

    /** Returns a mistake or else the easiest step that changes the player's board, with the candidates that it rests on. */
    public static Stage advise(Puzzle puzzle, Grid solution, Position position, Notes notes) {
        Board board = boardOf(puzzle, solution, position, notes);
        Optional<Hint> mistake = mistakeIn(position, solution, notes);
        Hint hint = mistake.orElseGet(() -> next(board, solution, Ladder::nextStep));
        while (hint instanceof Hint.Next next && isNoted(next.step(), position)) {
            board.apply(next.step());
            hint = next(board, solution, Ladder::nextStep);
        }
        return new Stage(board, hint);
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
        boolean complete = notes == Notes.COMPLETE && position.isMostlyNoted();
        return Board.of(puzzle.geometry(), digits, cell -> {
            int truth = Digits.of(solution.get(cell));
            boolean trusted = complete && (position.notesAt(cell) & truth) != 0;
            // No hint strikes a true digit, but a damaged save might say that one did.
            return (position.struckAt(cell) | (trusted ? ~position.notesAt(cell) : 0)) & ~truth;
        });
    }

    static Hint next(Board board, Grid solution, Function<Board, Optional<Step>> ladder) {
        if (board.isFull()) {
            return new Hint.Solved();
        }
        return ladder.apply(board).<Hint>map(Hint.Next::new).orElseGet(() -> reveal(board, solution));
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
                && step.eliminations().stream()
                        .allMatch(struck -> position.notesAt(struck.cell()) != 0
                                && !Digits.contains(position.notesAt(struck.cell()), struck.digit()));
    }

    /** Reveals a cell with the fewest candidates, which gives away the least. */
    private static Hint reveal(Board board, Grid solution) {
        int cell = board.digits().cellsWith(0).stream()
                .boxed()
                .min(Comparator.comparingInt(empty -> Digits.count(board.candidatesAt(empty))))
                .orElseThrow();
        return new Hint.Reveal(new Candidate(cell, solution.get(cell)));
    }
}
