package sudoku.play.lesson;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.game.Deal;
import sudoku.engine.game.Position;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.tutor.Walkthrough;
import sudoku.play.session.Deals;
import sudoku.play.session.GameSession;
import sudoku.play.session.HintBan;
import sudoku.play.session.Jobs;

/** A puzzle that a class solves together on the whiteboard, by digits of its own and by steps. For the front end's thread. */
public final class Demonstration {
    private final Deal deal;
    private final boolean givesSteps;
    private final Jobs search;
    private Position position;
    private @Nullable WalkthroughCursor cursor;
    private boolean pointing;
    private CellSet wrong = CellSet.EMPTY;

    /** Notes that the player has seen the puzzle, since they could study it here off the clock. */
    public Demonstration(GameSession session, Deal deal) {
        this.deal = deal;
        this.givesSteps = session.preferences().admin().allowsHints() && !HintBan.isInCodeOf(deal);
        this.search = new Jobs(session.frontEnd());
        this.position = Position.start(deal.puzzle());
        session.noteSeen(deal);
    }

    public boolean givesSteps() {
        return givesSteps;
    }

    /** Returns the givens, the class's digits, and those of the steps so far. */
    public Grid digits() {
        return cursor == null ? position.digits() : cursor.stage().digits();
    }

    /** Returns the wrong digits that have been pointed out. No step is given while there are any. */
    public CellSet wrong() {
        return wrong;
    }

    public Optional<WalkthroughCursor> cursor() {
        return Optional.ofNullable(cursor);
    }

    /** Tells whether the step is only pointed at, so that the class can look for it first. */
    public boolean isPointing() {
        return pointing;
    }

    /** Writes a digit, or with 0 erases one. It joins whatever the steps have filled in, and the next step starts from there. */
    public void write(int cell, int digit) {
        if (!deal.puzzle().isGiven(cell) && digit <= deal.puzzle().size()) {
            Grid reached = digits().with(cell, digit);
            deal.puzzle().givens().cellsWith(0).forEach(open -> position = position.withDigit(open, reached.get(open)));
            cursor = null;
            wrong = wrong.without(cell);
            search.cancel();
        }
    }

    /**
     * Points out wrong digits, or erases those that were pointed out and goes on to the next stage of a step.
     *
     * @param found runs if the steps had to be worked out first, once they have been
     */
    public void forward(Runnable found, Consumer<String> failed) {
        if (!givesSteps) {
            return;
        }
        wrong.forEach(cell -> position = position.withDigit(cell, 0));
        Position from = position;
        wrong = from.wrongEntries(deal.solution());
        if (cursor != null) {
            WalkthroughCursor next = pointing ? cursor : cursor.forward();
            pointing = next.index() != cursor.index();
            cursor = next;
        } else if (wrong.isEmpty()) {
            search.start(
                    () -> Walkthrough.from(deal.puzzle(), deal.solution(), from, Deals.plannerFor(deal)),
                    steps -> {
                        cursor = WalkthroughCursor.atStartOf(steps);
                        pointing = true;
                        found.run();
                    },
                    failed);
        }
    }

    public void back() {
        if (cursor != null && !pointing && cursor.told() == 1 && !cursor.isAtEnd()) {
            pointing = true;
        } else if (cursor != null) {
            cursor = cursor.isAtStart() ? null : cursor.back();
            pointing = false;
        }
    }

    public void close() {
        search.cancel();
    }
}
