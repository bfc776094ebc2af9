package sudoku.formats.raw;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Position;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/**
 * How far a player had got with a puzzle in another program.
 *
 * @param entries the digits that they entered, without the givens
 * @param notes for each cell its notes or candidates, as a mask of {@link Digits}
 */
public record Attempt(Grid entries, List<Integer> notes) {
    /** Keeps what fits the puzzle's empty cells, and returns nothing if that leaves nothing. */
    static Optional<Attempt> on(Puzzle puzzle, int[] digits, int[] noted) {
        int cells = puzzle.givens().cellCount();
        if (digits.length != cells || noted.length != cells) {
            return Optional.empty();
        }
        int[] entries = new int[cells];
        int[] notes = new int[cells];
        for (int cell : puzzle.givens().cellsWith(0)) {
            entries[cell] = digits[cell] > 0 && digits[cell] <= puzzle.size() ? digits[cell] : 0;
            notes[cell] = entries[cell] == 0 ? noted[cell] & Digits.all(puzzle.size()) : 0;
        }
        return IntStream.range(0, cells).allMatch(cell -> entries[cell] == 0 && notes[cell] == 0)
                ? Optional.empty()
                : Optional.of(new Attempt(
                        Grid.of(entries), IntStream.of(notes).boxed().toList()));
    }

    public int entryCount() {
        return entries.filledCells().size();
    }

    public int notedCellCount() {
        return (int) notes.stream().filter(digits -> digits != 0).count();
    }

    /** Tells whether this is a grid of candidates: no entries, and notes in every empty cell. */
    public boolean isGridOfCandidates(Puzzle puzzle) {
        return entryCount() == 0
                && notedCellCount() == puzzle.givens().cellsWith(0).size();
    }

    public Position toPosition(Puzzle puzzle) {
        Position position = Position.start(puzzle);
        for (int cell : puzzle.givens().cellsWith(0)) {
            position = position.withDigit(cell, entries.get(cell)).withNotes(cell, notes.get(cell));
        }
        return position;
    }
}
