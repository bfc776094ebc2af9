package sudoku.engine.board;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.api.Cell;
import sudoku.engine.text.Message;

/** A way to name cells. It changes nothing that is stored. */
public enum CellNames {
    /** A1: a letter for the row, and a number for the column. */
    LETTERS,
    /** r1c1, as setters and forums write it. */
    NUMBERS;

    private static final Pattern ROW_OR_CELL = Pattern.compile("([A-Y])([1-9]\\d?)?");

    public String ofRow(int row) {
        return this == LETTERS ? BoardShape.rowName(row) : Integer.toString(row + 1);
    }

    /** Returns a text that names its cells and rows in this way. It must not have been given its symbols yet. */
    public Message wording(Message text) {
        return this == LETTERS
                ? text
                : text.mapping(argument ->
                        argument instanceof String || argument instanceof Cell ? of(argument.toString()) : argument);
    }

    /** Renames a cell or a row, and leaves anything else as it is. */
    public String of(String name) {
        Matcher parts = ROW_OR_CELL.matcher(name);
        if (this == LETTERS || !parts.matches()) {
            return name;
        }
        String row = ofRow(name.charAt(0) - 'A');
        return parts.group(2) == null ? row : "r" + row + "c" + parts.group(2);
    }
}
