package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.List;
import java.util.function.Predicate;
import sudoku.api.Cell;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Finding.Explanation;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** In so many rows a digit keeps to as many columns, or the other way round: X-Wing, Swordfish and Jellyfish. */
public record Fish(int size) implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        Geometry geometry = board.geometry();
        for (int digit = 1; digit <= board.size(); digit++) {
            int[] places = board.placesOf(digit).toArray();
            for (int grid = 0; grid < geometry.gridCount(); grid++) {
                Cell corner = geometry.shape().grids().get(grid);
                int[] columnsByRow = new int[board.size()];
                int[] rowsByColumn = new int[board.size()];
                for (int cell : places) {
                    int row = geometry.rowOf(cell) - corner.row();
                    int column = geometry.columnOf(cell) - corner.column();
                    if (Math.min(row, column) >= 0 && Math.max(row, column) < board.size()) {
                        columnsByRow[row] |= 1 << column;
                        rowsByColumn[column] |= 1 << row;
                    }
                }
                if (search(board, digit, grid, true, columnsByRow, take)
                        || search(board, digit, grid, false, rowsByColumn, take)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean search(Board board, int digit, int grid, boolean inRows, int[] masks, Predicate<Finding> take) {
        return TightSets.search(
                masks,
                size,
                (bases, covers) -> TightSets.reachesOthers(masks, bases, covers)
                        && take.test(finding(board, digit, grid, inRows, bases, covers)));
    }

    private Finding finding(Board board, int digit, int grid, boolean inRows, int bases, int covers) {
        Geometry geometry = board.geometry();
        CellSet base = geometry.linesOf(grid, inRows, bases);
        CellSet cover = geometry.linesOf(grid, !inRows, covers);
        List<Candidate> struck = board.candidatesIn(cover.minus(base), Digits.of(digit));
        return Finding.striking(struck, () -> {
            Message baseNames = Phrases.lines(geometry, grid, inRows, bases);
            return new Explanation(
                    new Diagram(base, base.or(cover), board.candidatesIn(base, Digits.of(digit)), List.of()),
                    say("where.digit.lines", new Digit(digit), baseNames),
                    say(
                            inRows ? "fish.rows" : "fish.columns",
                            baseNames,
                            new Digit(digit),
                            Phrases.lines(geometry, grid, !inRows, covers),
                            say("count." + size),
                            Phrases.candidates(geometry, struck)));
        });
    }
}
