package sudoku.formats.json;

import java.util.List;
import java.util.Optional;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.scan.Marks;

/** GNOME Sudoku's saved games, which list the cells that hold something. */
final class GnomeSaves {
    private static final int SIZE = Marks.LARGEST;

    private GnomeSaves() {}

    static Optional<RawPuzzle> read(Json save) {
        List<Json> cells = save.get("cells").items();
        if (cells.isEmpty() || !cells.get(0).has("position") || !cells.get(0).has("fixed")) {
            return Optional.empty();
        }
        int[] givens = new int[SIZE * SIZE];
        int[] entries = new int[SIZE * SIZE];
        int[] notes = new int[SIZE * SIZE];
        for (Json cell : cells) {
            int row = cell.get("position").at(0).number();
            int column = cell.get("position").at(1).number();
            int digit = cell.get("value").number();
            if (row < 0 || row >= SIZE || column < 0 || column >= SIZE || digit < 0 || digit > SIZE) {
                return Optional.of(RawPuzzle.refused(cell.line(), "save.damaged", "GNOME Sudoku"));
            }
            (cell.get("fixed").isSet() ? givens : entries)[row * SIZE + column] = digit;
            notes[row * SIZE + column] = cell.get("earmarks").digits();
        }
        return Optional.of(RawPuzzle.of(save.line(), givens).withAttempt(entries, notes));
    }
}
