package sudoku.engine.game;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/** Everything on the board at one moment. Immutable. */
public final class Position {
    /** The anchor of a piece that is not in the frame. */
    public static final int IN_TRAY = -1;

    private final Grid digits;
    private final int[] notes;
    private final int[] struck;
    private final int[] anchors;
    private final Markup markup;

    private Position(Grid digits, int[] notes, int[] struck, int[] anchors, Markup markup) {
        this.markup = markup;
        this.digits = digits;
        this.notes = notes;
        this.struck = struck;
        this.anchors = anchors;
    }

    public static Position start(Puzzle puzzle) {
        int[] blank = new int[puzzle.geometry().cellCount()];
        int[] anchors = new int[puzzle.geometry().regionCount()];
        Arrays.fill(anchors, IN_TRAY);
        return new Position(puzzle.givens(), blank, blank, anchors, Markup.NONE);
    }

    /** Returns the givens and the player's entries. */
    public Grid digits() {
        return digits;
    }

    public Markup markup() {
        return markup;
    }

    public int notesAt(int cell) {
        return notes[cell];
    }

    /** Returns the digits that applied hints have ruled out of a cell. */
    public int struckAt(int cell) {
        return struck[cell];
    }

    /** Returns where the first cell of a piece lies, or {@link #IN_TRAY}. Only games to assemble move pieces. */
    public int anchorOf(int piece) {
        return anchors[piece];
    }

    /** Returns the digits that no peer holds and no hint has struck; none for a filled cell. */
    public int candidatesAt(Geometry geometry, int cell) {
        return unopposedAt(geometry, cell) & ~struck[cell];
    }

    /** Returns the struck digits that are worth showing, since no peer rules them out by now. */
    public int stillStruckAt(Geometry geometry, int cell) {
        return struck[cell] == 0 ? 0 : unopposedAt(geometry, cell) & struck[cell];
    }

    /** Returns a cell's notes that no peer holds or, if it has no notes, its candidates. */
    public int openAt(Geometry geometry, int cell) {
        return notes[cell] == 0 ? candidatesAt(geometry, cell) : notes[cell] & unopposedAt(geometry, cell);
    }

    private int unopposedAt(Geometry geometry, int cell) {
        if (!digits.isEmpty(cell)) {
            return 0;
        }
        int candidates = Digits.all(geometry.size());
        for (int peer : geometry.peersOf(cell)) {
            if (!digits.isEmpty(peer)) {
                candidates &= ~Digits.of(digits.get(peer));
            }
        }
        return candidates;
    }

    /** Cells that the solution leaves empty are not judged. */
    public CellSet wrongEntries(Grid solution) {
        return CellSet.where(
                notes.length,
                cell -> !digits.isEmpty(cell) && !solution.isEmpty(cell) && digits.get(cell) != solution.get(cell));
    }

    /** Returns the empty cells that have notes, but not the true digit among them. */
    public CellSet lostNotes(Grid solution) {
        return CellSet.where(
                notes.length,
                cell -> digits.isEmpty(cell)
                        && notes[cell] != 0
                        && !solution.isEmpty(cell)
                        && !Digits.contains(notes[cell], solution.get(cell)));
    }

    /** Tells whether most empty cells have notes. A few notes are reminders, and do not say that other digits are ruled out. */
    public boolean isMostlyNoted() {
        CellSet empty = digits.cellsWith(0);
        return 2 * empty.stream().filter(cell -> notes[cell] != 0).count() > empty.size();
    }

    /** Returns this position with some givens in place of whatever their cells hold. */
    Position under(Grid givens) {
        int[] all = digits.toArray();
        Arrays.setAll(all, cell -> givens.isEmpty(cell) ? all[cell] : givens.get(cell));
        return new Position(Grid.of(all), notes, struck, anchors, markup);
    }

    public Position withDigit(int cell, int digit) {
        return new Position(digits.with(cell, digit), notes, struck, anchors, markup);
    }

    public Position withNotes(int cell, int noted) {
        return new Position(digits, changed(notes, cell, noted), struck, anchors, markup);
    }

    public Position withCorners(int cell, int noted) {
        return new Position(digits, notes, struck, anchors, markup.withCorners(cell, noted));
    }

    /** Gives a note a colour, of which 0 is none; or with the digit 0, gives the cell a mask of colours. */
    public Position withColour(int cell, int digit, int colour) {
        return new Position(digits, notes, struck, anchors, markup.withColour(cell, digit, colour));
    }

    public Position withStruck(int cell, int digit) {
        return new Position(digits, notes, changed(struck, cell, struck[cell] | Digits.of(digit)), anchors, markup);
    }

    public Position withAnchor(int piece, int anchor) {
        return new Position(digits, notes, struck, changed(anchors, piece, anchor), markup);
    }

    private static int[] changed(int[] values, int index, int value) {
        int[] copy = values.clone();
        copy[index] = value;
        return copy;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position position
                && digits.equals(position.digits)
                && Arrays.equals(notes, position.notes)
                && Arrays.equals(struck, position.struck)
                && Arrays.equals(anchors, position.anchors)
                && markup.equals(position.markup);
    }

    @Override
    public int hashCode() {
        return Objects.hash(digits, Arrays.hashCode(notes), Arrays.hashCode(struck), Arrays.hashCode(anchors), markup);
    }
}
