package sudoku.engine.published;

import java.util.stream.IntStream;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;

/**
 * The solution that a setter stored with a puzzle.
 *
 * @param marks for each cell a digit, a dot if it must stay empty, or {@link #ANYTHING}
 */
public record StoredSolution(String marks) {
    public static final char ANYTHING = '?';

    public StoredSolution {
        if (!marks.matches("[1-9A-P.?]*+")) {
            throw new IllegalArgumentException("It should have a digit, a dot or a question mark for each cell");
        }
    }

    public static StoredSolution of(Grid solution) {
        return new StoredSolution(solution.toString());
    }

    /** Returns the digits that it names. The other cells are empty. */
    public Grid digits() {
        return Grid.parse(marks.replace(ANYTHING, '.'));
    }

    /** Tells whether a cell may hold a digit, or with 0 be empty. */
    public boolean accepts(int cell, int digit) {
        return marks.charAt(cell) == ANYTHING || Digits.read(marks.charAt(cell)) == digit;
    }

    public boolean accepts(Grid digits) {
        return IntStream.range(0, marks.length()).allMatch(cell -> accepts(cell, digits.get(cell)));
    }

    /** Tells whether it goes against a rule of a board. */
    boolean breaks(Geometry geometry) {
        return !Clash.cells(geometry, digits()).isEmpty();
    }

    /** Givens cannot be changed, so whatever it says of their cells must not keep a game from ending. */
    StoredSolution with(Grid givens) {
        StringBuilder all = new StringBuilder(marks);
        givens.filledCells()
                .forEach(cell ->
                        all.setCharAt(cell, Digits.write(givens.get(cell)).charAt(0)));
        return new StoredSolution(all.toString());
    }
}
