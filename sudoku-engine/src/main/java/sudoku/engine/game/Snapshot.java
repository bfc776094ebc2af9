package sudoku.engine.game;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A whole game at one moment, as an immutable value that another thread can save.
 *
 * @param undoPosition how many of the moves are done; the rest can be redone
 */
public record Snapshot(
        Deal deal,
        List<Move> moves,
        int undoPosition,
        Duration elapsed,
        Help help,
        @Nullable Instant startedAt,
        @Nullable Instant finishedAt) {

    public static Snapshot unplayed(Deal deal) {
        return new Snapshot(deal, List.of(), 0, Duration.ZERO, Help.NONE, null, null);
    }

    /** Returns a game that starts in a position from elsewhere, which can be undone, and counts as help. */
    public static Snapshot startingIn(Deal deal, Position position) {
        Position start = Position.start(deal.seenAtStart().puzzle());
        List<Move> moves = position.equals(start) ? List.of() : List.of(Move.between(deal.geometry(), start, position));
        return new Snapshot(deal, moves, moves.size(), Duration.ZERO, Help.NONE.withOther(), null, null);
    }

    public Snapshot withElapsed(Duration time) {
        return new Snapshot(deal, moves, undoPosition, time, help, startedAt, finishedAt);
    }

    public Snapshot seenElsewhere() {
        return new Snapshot(deal, moves, undoPosition, elapsed, help.withOther(), startedAt, finishedAt);
    }

    /** Replays every move, and so refuses a damaged save before it can replace a game. */
    public Snapshot validated() {
        new History(deal.seenAtStart().puzzle(), moves, undoPosition).position();
        return this;
    }
}
