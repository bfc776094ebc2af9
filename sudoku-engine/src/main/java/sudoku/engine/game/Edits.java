package sudoku.engine.game;

import java.util.List;
import java.util.function.BiFunction;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Puzzle;

/** What each kind of move does to a position. Givens are passed over. */
public final class Edits {
    private Edits() {}

    /** A change that {@link Game#play} can make, and undo as one. */
    public interface Edit {
        Position applyTo(Puzzle puzzle, Position position);
    }

    /** Enters a digit; with {@code tidyNotes} it also leaves the notes of the cell's peers. */
    public static Edit enter(int cell, int digit, boolean tidyNotes) {
        return (puzzle, position) -> {
            if (puzzle.isGiven(cell)
                    || digit > puzzle.size()
                    || position.digits().get(cell) == digit) {
                return position;
            }
            Position next = withoutNotes(position, cell).withDigit(cell, digit);
            for (int peer : tidyNotes ? puzzle.geometry().peersOf(cell) : CellSet.EMPTY) {
                next = withoutAnyNote(next, peer, digit);
            }
            return next;
        };
    }

    /** Notes a digit in the empty ones of these cells, or takes it out if they all have it. */
    public static Edit toggleNote(CellSet cells, int digit) {
        return (puzzle, position) -> {
            CellSet empty = digit > puzzle.size()
                    ? CellSet.EMPTY
                    : cells.and(position.digits().cellsWith(0));
            boolean allHaveIt = empty.stream().allMatch(cell -> Digits.contains(position.notesAt(cell), digit));
            Position next = position;
            for (int cell : empty) {
                next = allHaveIt
                        ? withoutNote(next, cell, digit)
                        : next.withNotes(cell, next.notesAt(cell) | Digits.of(digit));
            }
            return next;
        };
    }

    /** Notes a digit in the corners of the empty ones of these cells, or takes it out if they all have it. */
    public static Edit toggleCorner(CellSet cells, int digit) {
        return (puzzle, position) -> {
            CellSet empty = digit > puzzle.size()
                    ? CellSet.EMPTY
                    : cells.and(position.digits().cellsWith(0));
            boolean allHaveIt = empty.stream()
                    .allMatch(cell -> Digits.contains(position.markup().cornersAt(cell), digit));
            return each(
                    empty,
                    position,
                    (next, cell) -> next.withCorners(
                            cell,
                            (next.markup().cornersAt(cell) & ~Digits.of(digit)) | (allHaveIt ? 0 : Digits.of(digit))));
        };
    }

    /** Adds a colour to those of some cells, givens too, or takes it away if they all have it. */
    public static Edit toggleColour(CellSet cells, int colour) {
        return (puzzle, position) -> {
            boolean allHaveIt = cells.stream()
                    .allMatch(cell -> position.markup().coloursOf(cell).contains(colour));
            return colour > Markup.COLOURS
                    ? position
                    : each(
                            cells,
                            position,
                            (next, cell) -> next.withColour(
                                    cell,
                                    0,
                                    (next.markup().colourOf(cell, 0) & ~Digits.of(colour))
                                            | (allHaveIt ? 0 : Digits.of(colour))));
        };
    }

    /** Gives a digit the next colour, and after the last none, in those of these cells where it is noted. */
    public static Edit recolourNote(CellSet cells, int digit) {
        return (puzzle, position) -> {
            CellSet noted = CellSet.of(cells.stream()
                    .filter(cell -> Digits.contains(
                            position.notesAt(cell) | position.markup().cornersAt(cell), digit))
                    .toArray());
            return each(
                    noted,
                    position,
                    (next, cell) -> next.withColour(
                            cell,
                            digit,
                            (position.markup().colourOf(noted.first(), digit) + 1) % (Markup.COLOURS + 1)));
        };
    }

    public static Edit clearColours(CellSet cells) {
        return (puzzle, position) -> {
            Position next = position;
            for (Candidate coloured : position.markup().colours().keySet()) {
                next = cells.contains(coloured.cell()) ? next.withColour(coloured.cell(), coloured.digit(), 0) : next;
            }
            return next;
        };
    }

    /** Clears entries and notes or, where there are none, colours. */
    public static Edit clear(CellSet cells) {
        return (puzzle, position) -> {
            Position cleared = each(
                    cells.minus(puzzle.givens().filledCells()),
                    position,
                    (next, cell) -> withoutNotes(next, cell).withDigit(cell, 0));
            return cleared.equals(position) ? clearColours(cells).applyTo(puzzle, position) : cleared;
        };
    }

    /** Notes the candidates of cells that have no notes. Other cells lose what is no candidate, and gain nothing back. */
    public static Edit fillNotes() {
        return (puzzle, position) -> filled(position, ClueCandidates.of(puzzle.geometry(), position));
    }

    /** Does as {@link #fillNotes}, but takes no account of clues. */
    public static Edit fillNotesFromPeers() {
        return (puzzle, position) -> filled(position, ClueCandidates.unopposed(puzzle.geometry(), position));
    }

    /** Replaces the notes of these cells with their candidates. */
    public static Edit fillCandidates(CellSet cells) {
        return (puzzle, position) -> {
            int[] candidates = ClueCandidates.of(puzzle.geometry(), position);
            Position next = position;
            for (int cell : cells) {
                next = next.withNotes(cell, candidates[cell]);
            }
            return next;
        };
    }

    /** Carries out a hint. Eliminations are remembered apart from the notes, for players who keep none. */
    public static Edit applyHint(List<Candidate> placements, List<Candidate> eliminations, boolean tidyNotes) {
        return (puzzle, position) -> {
            Position next = position;
            for (Candidate struck : eliminations) {
                next = withoutAnyNote(next.withStruck(struck.cell(), struck.digit()), struck.cell(), struck.digit());
            }
            for (Candidate placed : placements) {
                next = enter(placed.cell(), placed.digit(), tidyNotes).applyTo(puzzle, next);
            }
            // A cell with no notes would have nothing to show but what it has lost.
            for (int cell : Candidate.cellsOf(eliminations)) {
                if (next.notesAt(cell) == 0) {
                    next = next.withNotes(cell, next.candidatesAt(puzzle.geometry(), cell));
                }
            }
            return next;
        };
    }

    private static Position filled(Position position, int[] candidates) {
        Position next = position;
        for (int cell = 0; cell < candidates.length; cell++) {
            int kept = position.notesAt(cell) & candidates[cell];
            next = next.withNotes(cell, kept == 0 ? candidates[cell] : kept);
        }
        return next;
    }

    private static Position withoutNote(Position position, int cell, int digit) {
        return position.withNotes(cell, position.notesAt(cell) & ~Digits.of(digit));
    }

    private static Position withoutAnyNote(Position position, int cell, int digit) {
        return withoutNote(position, cell, digit)
                .withCorners(cell, position.markup().cornersAt(cell) & ~Digits.of(digit))
                .withColour(cell, digit, 0);
    }

    private static Position withoutNotes(Position position, int cell) {
        Position next = position;
        for (int digit :
                Digits.toList(position.notesAt(cell) | position.markup().cornersAt(cell))) {
            next = withoutAnyNote(next, cell, digit);
        }
        return next;
    }

    private static Position each(CellSet cells, Position position, BiFunction<Position, Integer, Position> change) {
        Position next = position;
        for (int cell : cells) {
            next = change.apply(next, cell);
        }
        return next;
    }
}
