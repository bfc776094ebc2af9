package sudoku.engine.line;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.clue.ClueText;
import sudoku.engine.puzzle.FreeBoard;
import sudoku.engine.text.PlainText;

/**
 * The field {@code board=ROWSxCOLUMNS:DIGITS:REGIONS:GROUPS}, which makes a {@link FreeBoard}. The regions are a list of
 * cells for each, and so are the groups; the lists are parted by commas.
 */
public final class BoardField {
    public static final String START = "board=";

    private static final Pattern FIELD = Pattern.compile(START + "(\\d\\d?)x(\\d\\d?):(\\d\\d?):([^:]*+):([^:]*+)");

    private BoardField() {}

    public static String write(FreeBoard board) {
        BoardShape shape = board.shape();
        return START + shape.rows() + "x" + shape.columns() + ":" + shape.size()
                + ":" + write(FreeBoard.cellsByRegion(shape.cellCount(), board.regions()::get), shape)
                + ":" + write(board.groups(), shape);
    }

    static FreeBoard read(String field) {
        Matcher parts = FIELD.matcher(field);
        IntPredicate fits = group -> Integer.parseInt(parts.group(group)) >= (group == 3 ? 4 : 1)
                && Integer.parseInt(parts.group(group)) <= Digits.MOST;
        if (!parts.matches() || !IntStream.rangeClosed(1, 3).allMatch(fits)) {
            throw PuzzleLine.refusal("board.form", PlainText.excerpt(field, 30));
        }
        BoardShape shape = BoardShape.rectangle(
                Integer.parseInt(parts.group(3)), Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        try {
            return new FreeBoard(
                    shape, FreeBoard.regionsOf(sets(parts.group(4), shape), shape), sets(parts.group(5), shape));
        } catch (IllegalArgumentException e) {
            throw RuleFields.invalid(field, e);
        }
    }

    static String write(CellSet cells, BoardShape shape) {
        return cells.stream().mapToObj(shape::nameOf).collect(Collectors.joining());
    }

    static CellSet cells(String names, BoardShape shape) {
        List<Cell> cells = ClueText.cells(names);
        for (Cell cell : cells) {
            if (shape.indexOf(cell) == BoardShape.NO_CELL) {
                throw new IllegalArgumentException("Cell " + cell + " is off the board");
            }
        }
        return CellSet.of(shape.indicesOf(cells));
    }

    private static String write(List<CellSet> sets, BoardShape shape) {
        return sets.stream().map(cells -> write(cells, shape)).collect(Collectors.joining(","));
    }

    private static List<CellSet> sets(String text, BoardShape shape) {
        return Stream.of(text.split(",", -1))
                .filter(names -> !names.isEmpty())
                .map(names -> cells(names, shape))
                .toList();
    }
}
