package sudoku.play.session;

import java.util.Arrays;
import java.util.function.ToIntFunction;
import sudoku.api.Cell;
import sudoku.api.Layout;
import sudoku.engine.clue.ClueText;
import sudoku.engine.game.Deal;
import sudoku.engine.game.VariantLabel;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.published.Judgement;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

/** Games on boards with clues, many digits or several grids, of a variant that is not installed. */
public final class Boards {
    private Boards() {}

    /** Fills boxes by shifting each row, which needs no search at any size. Every third cell is left empty. */
    public static Deal large(int size) {
        Geometry geometry = Geometry.of(Layout.builder(size).boxes().build());
        int height = geometry.rowOf(geometry.region(0).cells().last()) + 1;
        return sparse(
                geometry,
                cell -> (cell.row() % height * (size / height) + cell.row() / height + cell.column()) % size + 1);
    }

    /** The same shifts fill any grids that lie whole boxes apart. */
    public static Deal samurai() {
        Layout.Builder builder = Layout.builder(9);
        ClueText.cells("A1A13G7M1M13").forEach(builder::gridAt);
        return sparse(Geometry.of(builder.boxes().build()), Boards::shifted);
    }

    /** The rows of the solution start 123, 456, 789, 234 and so on. */
    /** Returns the game of a puzzle line, which may have a publication's fields. */
    public static Deal published(String line) {
        Puzzle puzzle = PuzzleLine.parse(line);
        return Deals.ofOwn(Judgement.of(puzzle, PuzzleLine.publicationIn(line, puzzle)));
    }

    public static Deal withClues(String fields) {
        return sparse(PuzzleLine.parse(".".repeat(81) + " " + fields).geometry(), Boards::shifted);
    }

    private static int shifted(Cell cell) {
        return (cell.row() % 3 * 3 + cell.row() / 3 + cell.column()) % 9 + 1;
    }

    private static Deal sparse(Geometry geometry, ToIntFunction<Cell> digitOf) {
        int[] digits = geometry.layout().cells().stream().mapToInt(digitOf).toArray();
        Grid solution = Grid.of(digits);
        Arrays.setAll(
                digits, cell -> (geometry.rowOf(cell) + geometry.columnOf(cell)) % 3 == 0 ? 0 : solution.get(cell));
        return new Deal(
                new VariantLabel("gone", "Gone", "Saved rule."),
                new Puzzle(geometry, Grid.of(digits)),
                solution,
                Level.EASY);
    }
}
