package sudoku.engine.tutor;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Level;
import sudoku.engine.solve.Cancellation;

/** A use of a technique that has not been put into words yet. */
record Use(Ladder.Rung rung, Finding finding) {
    /** Reading one more step costs as much as checking so many more cells. */
    static final int COST_OF_A_STEP = 10;

    /** An argument may grow by so much where that spares an earlier step. */
    private static final int MOST_ADDED_EFFORT = 4;

    /** Returns every use of a rung's technique. */
    static List<Use> allOf(Ladder.Rung rung, Board board) {
        Cancellation.check();
        List<Use> uses = new ArrayList<>();
        rung.finder().search(board, finding -> !uses.add(new Use(rung, finding)));
        return uses;
    }

    Technique technique() {
        return rung.technique();
    }

    int effort() {
        return finding.grounds().effort();
    }

    boolean places() {
        return !finding.placements().isEmpty();
    }

    /** A naked single is free, since the step that leaves it also places it. */
    int cost() {
        int level = technique().level().compareTo(Level.EASY);
        return technique() == Technique.NAKED_SINGLE ? 0 : COST_OF_A_STEP * (1 + level * level) + effort();
    }

    /** Returns the same argument as it runs on the board now, if it still places its digit and strikes what is wanted. */
    Optional<Use> again(Board board, List<Candidate> wanted) {
        return firstOf(
                Objects.requireNonNullElse(finding.grounds().again(), rung.finder()),
                board,
                wanted,
                effort() + MOST_ADDED_EFFORT);
    }

    /** Returns any use of the same technique that does what is wanted, however it argues. */
    Optional<Use> replacement(Board board, List<Candidate> wanted) {
        return firstOf(rung.finder(), board, wanted, Integer.MAX_VALUE);
    }

    private Optional<Use> firstOf(Finder finder, Board board, List<Candidate> wanted, int mostEffort) {
        List<Finding> found = new ArrayList<>(1);
        finder.search(
                board,
                other -> other.placements().equals(finding.placements())
                        && other.grounds().effort() <= mostEffort
                        && other.eliminations().containsAll(wanted)
                        && found.add(other));
        return found.stream().findFirst().map(other -> new Use(rung, other));
    }
}
