package sudoku.engine.tutor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudoku.engine.game.Position;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/** A whole solution, one easiest step after another. */
public final class Walkthrough {
    private final List<Stage> stages;

    private Walkthrough(List<Stage> stages) {
        this.stages = List.copyOf(stages);
    }

    public static Walkthrough of(Puzzle puzzle, Grid solution) {
        return of(Board.of(puzzle), solution, Ladder::nextStep);
    }

    /** Starts from what is right in a player's position. Notes count only if none lacks its true digit. */
    public static Walkthrough from(Puzzle puzzle, Grid solution, Position position) {
        Tutor.Notes notes = position.lostNotes(solution).isEmpty() ? Tutor.Notes.COMPLETE : Tutor.Notes.PARTIAL;
        return of(Tutor.boardOf(puzzle, solution, position, notes), solution, Ladder::nextStep);
    }

    static Walkthrough of(Board board, Grid solution, Function<Board, Optional<Step>> ladder) {
        List<Stage> stages = new ArrayList<>();
        while (true) {
            Hint hint = Tutor.next(board, solution, ladder);
            stages.add(new Stage(board, hint));
            if (hint instanceof Hint.Next next) {
                board.apply(next.step());
            } else if (hint instanceof Hint.Reveal reveal) {
                board.place(reveal.cell().cell(), reveal.cell().digit());
            } else {
                return new Walkthrough(stages);
            }
        }
    }

    /** Returns the stages in order. Each has a step or a revealed digit, but for the last, which is solved. */
    public List<Stage> stages() {
        return stages;
    }

    /** The board as it is before a step, and that step. */
    public static final class Stage {
        private final Grid digits;
        private final int[] candidates;
        private final Hint hint;

        Stage(Board board, Hint hint) {
            this.digits = board.digits();
            this.candidates = new int[digits.cellCount()];
            this.hint = hint;
            Arrays.setAll(candidates, board::candidatesAt);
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
    }
}
