package sudoku.engine.game;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.published.Sight;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;

/**
 * A puzzle with moves and a clock. The clock rule is kept here, not in the views: while the clock is stopped, nothing
 * changes the board. Methods that may change it tell whether they did. For use by one thread.
 */
public final class Game {
    static final Bundle TEXT = Bundle.beside(Game.class);

    private final Deal deal;
    private final TimeSource time;
    private final Puzzle opening;
    private final History history;
    private final Lighting lighting;
    private final GameClock clock;
    private final List<Runnable> listeners = new ArrayList<>();
    private Help help;
    private @Nullable Position hintedAt;
    private @Nullable Position taughtAt;
    private @Nullable Instant startedAt;
    private @Nullable Instant finishedAt;

    /** Where a game stands. The board may be seen only when it is running or solved. */
    public enum State {
        READY,
        RUNNING,
        PAUSED,
        SOLVED
    }

    /** Restores a game with its clock stopped. */
    public Game(Snapshot snapshot, TimeSource time) {
        this.deal = snapshot.deal();
        this.time = time;
        this.opening = deal.seenAtStart().puzzle();
        this.lighting = new Lighting(deal);
        this.history = new History(opening, snapshot.moves(), snapshot.undoPosition());
        this.clock = new GameClock(time, snapshot.elapsed());
        this.help = snapshot.help();
        this.startedAt = snapshot.startedAt();
        this.finishedAt = snapshot.finishedAt();
    }

    /** Calls the listener after every change but the passing of time. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    public Snapshot snapshot() {
        return new Snapshot(deal, history.moves(), history.done(), elapsed(), help, startedAt, finishedAt);
    }

    /** Returns the whole deal, which is for saving and judging. What is shown or told must come from {@link #seen}. */
    public Deal deal() {
        return deal;
    }

    /** Returns the deal without what is under fog. The puzzle, the geometry and the position are those of this. */
    public Deal seen() {
        return lighting.dealAt(history.position());
    }

    public Puzzle puzzle() {
        return seen().puzzle();
    }

    public Geometry geometry() {
        return seen().geometry();
    }

    public CellSet cellsUnderFog() {
        return Sight.hiddenBy(seen().publication(), geometry().shape());
    }

    public Position position() {
        return lighting.shownAt(history.position());
    }

    /** Tells whether every cell that needs a digit has one. */
    public boolean isFull() {
        return position().digits().filledCells().containsAll(deal.cellsToFill());
    }

    public Help help() {
        return help;
    }

    /** Returns the time up to the last tick, to a tenth of a second. */
    public Duration elapsed() {
        return Duration.ofMillis(clock.elapsed().toMillis() / 100 * 100);
    }

    public State state() {
        if (finishedAt != null) {
            return State.SOLVED;
        }
        if (isRunning()) {
            return State.RUNNING;
        }
        return startedAt == null ? State.READY : State.PAUSED;
    }

    /** Tells whether moves can be made. In a study game they always can. */
    public boolean isRunning() {
        return clock.isRunning() || (help.study() && finishedAt == null);
    }

    public boolean isVisible() {
        return isRunning() || finishedAt != null;
    }

    /** Returns the share of the empty cells that the player has filled, from 0 to 100. */
    public int percentDone() {
        CellSet toFill = deal.cellsToFill().minus(opening.givens().filledCells());
        return toFill.isEmpty() ? 100 : 100 * toFill.countIn(position().digits().filledCells()) / toFill.size();
    }

    /** Starts the clock. Only the player's own Start or Resume may call this. */
    public void resume() {
        if (isVisible()) {
            return;
        }
        if (startedAt == null) {
            startedAt = now();
        }
        clock.start();
        finishIfSolved();
        changed();
    }

    /** Gives up the clock for good, and with it the cover and any record. */
    public void study() {
        if (finishedAt == null && !help.study()) {
            clock.stop();
            startedAt = Objects.requireNonNullElseGet(startedAt, this::now);
            help = help.inStudy();
            finishIfSolved();
            changed();
        }
    }

    public void pause() {
        if (clock.isRunning()) {
            clock.stop();
            changed();
        }
    }

    /** Moves the clock on. Call it at least once a second while the game runs, since a long gap may count as sleep. */
    public void tick() {
        if (clock.isRunning()) {
            clock.tick();
            if (!isRunning()) {
                changed();
            }
        }
    }

    /** Makes one of the {@link Edits}. Filling the last cell rightly stops the clock and finishes the game. */
    public boolean play(Edits.Edit edit) {
        if (!isLive() || isAssembling()) {
            return false;
        }
        Position next = edit.applyTo(puzzle(), position());
        return !next.equals(position())
                && moveTo(TidiedNotes.givenBack(
                        geometry(),
                        history,
                        Move.between(geometry(), position(), next).applyTo(opening, history.position())));
    }

    public boolean canUndo() {
        return isRunning() && history.done() > 0;
    }

    public boolean canRedo() {
        return isRunning() && history.canRedo();
    }

    public boolean undo() {
        return isLive() && canUndo() && goTo(history.done() - 1);
    }

    public boolean redo() {
        return isLive() && canRedo() && goTo(history.done() + 1);
    }

    /** Undoes moves until the position passes the test. They can still be redone. */
    public boolean undoUntil(Predicate<Position> test) {
        return isLive() && goTo(history.latest(test));
    }

    /** Returns how many moves {@link #undoUntil} would undo. */
    public int movesSince(Predicate<Position> test) {
        return history.done() - history.latest(test);
    }

    /** Empties the board, as a move that can be undone. The time stays, since the player has seen the puzzle. */
    public boolean restart() {
        if (!isLive() || history.position().equals(Position.start(opening))) {
            return false;
        }
        history.add(Move.RESTART);
        changed();
        return true;
    }

    /** Counts a check, and returns the wrong entries or, while assembling, the cells of misplaced pieces. */
    public CellSet check() {
        if (!isLive()) {
            return CellSet.EMPTY;
        }
        setHelp(help.withCheck());
        return isAssembling() ? pieces().misplaced(position()) : wrongEntries();
    }

    /** Returns the entries that differ from the solution or, if there is none, break a rule that can be seen. It counts as no check. */
    public CellSet wrongEntries() {
        return (deal.hasSolution() ? deal : seen()).wrongIn(position().digits());
    }

    /** Counts a hint, once for all its stages and however often it is asked for before the next move. */
    public void countHint(Optional<String> technique) {
        boolean again = position().equals(hintedAt);
        // The first hint in a position may only have pointed out a mistake.
        Help counted = again ? help : help.withHint();
        if (technique.isPresent() && !position().equals(taughtAt)) {
            taughtAt = position();
            counted = counted.teaching(technique.get());
        }
        hintedAt = position();
        setHelp(counted);
    }

    /** Records help that is neither a check nor a hint. */
    public void markAssisted() {
        setHelp(help.withOther());
    }

    /** Records that the puzzle has been seen off this game's clock. That may come to light after the finish. */
    public void markSeenElsewhere() {
        if (!help.other()) {
            help = help.withOther();
            changed();
        }
    }

    public Pieces pieces() {
        return new Pieces(puzzle());
    }

    /** Tells whether pieces are still to be put in the frame. Until they are, the puzzle itself must not be shown. */
    public boolean isAssembling() {
        return deal.mode() == Mode.ASSEMBLE && !pieces().isAssembled(position());
    }

    /** Moves a piece to where it fits, or with {@link Position#IN_TRAY} out of the frame. */
    public boolean movePiece(int piece, int anchor) {
        return isLive()
                && isAssembling()
                && (anchor == Position.IN_TRAY || pieces().fits(position(), piece, anchor))
                && moveTo(position().withAnchor(piece, anchor));
    }

    /** Puts one piece where it belongs, counts a hint, and returns why it goes there. */
    public Optional<Message> hintPiece() {
        if (!isLive() || !isAssembling()) {
            return Optional.empty();
        }
        PieceHint hint = PieceHint.of(pieces(), position());
        help = help.withHint();
        moveTo(hint.after());
        return Optional.of(hint.reason());
    }

    /** Ticks first, so that a key pressed to wake the machine does not land on the board. */
    private boolean isLive() {
        tick();
        return isRunning();
    }

    private boolean moveTo(Position next) {
        if (next.equals(history.position())) {
            return false;
        }
        history.add(Move.between(geometry(), history.position(), next));
        finishIfSolved();
        changed();
        return true;
    }

    private boolean goTo(int place) {
        if (place == history.done()) {
            return false;
        }
        history.goTo(place);
        finishIfSolved();
        changed();
        return true;
    }

    private void finishIfSolved() {
        if (lighting.isSolved(history.position()) && !isAssembling()) {
            clock.stop();
            // The wall clock may have been set back meanwhile.
            Instant earliest = Objects.requireNonNull(startedAt).plus(elapsed());
            finishedAt = Collections.max(List.of(now(), earliest));
        }
    }

    private void setHelp(Help more) {
        if (finishedAt == null && !more.equals(help)) {
            help = more;
            changed();
        }
    }

    private Instant now() {
        return time.now().truncatedTo(ChronoUnit.MILLIS);
    }

    private void changed() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
