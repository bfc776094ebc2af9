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
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/**
 * In so many rows a digit keeps to as many columns, or the other way round: X-Wing, Swordfish and Jellyfish. The lines
 * that it starts from are its <em>bases</em>, and those that cross them its <em>covers</em>.
 *
 * @param finned whether the bases have a few places outside the covers. Either such a fin has the digit, or the fish holds
 */
public record Fish(int size, boolean finned) implements Finder {
    /** Fins must have a peer in common, so they take up few lines. */
    private static final int MOST_FIN_LINES = 2;

    /** The rows or the columns of one grid, as searched for one digit. */
    private record Lines(Board board, int digit, int grid, boolean areRows, Predicate<Finding> take) {}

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
                if (search(columnsByRow, new Lines(board, digit, grid, true, take))
                        || search(rowsByColumn, new Lines(board, digit, grid, false, take))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** @param masks for each line, where along it the digit can go */
    private boolean search(int[] masks, Lines lines) {
        return TightSets.search(
                masks,
                size,
                finned ? MOST_FIN_LINES : 0,
                (bases, crossed) -> finned
                        ? Integer.bitCount(crossed) > size && chooseCovers(lines, bases, crossed)
                        : TightSets.reachesOthers(masks, bases, crossed) && offer(lines, bases, crossed));
    }

    private boolean chooseCovers(Lines lines, int bases, int crossed) {
        for (int covers = crossed; covers != 0; covers = (covers - 1) & crossed) {
            if (Integer.bitCount(covers) == size && offer(lines, bases, covers)) {
                return true;
            }
        }
        return false;
    }

    private boolean offer(Lines lines, int bases, int covers) {
        Board board = lines.board();
        Geometry geometry = board.geometry();
        int digit = lines.digit();
        CellSet base = geometry.linesOf(lines.grid(), lines.areRows(), bases);
        CellSet cover = geometry.linesOf(lines.grid(), !lines.areRows(), covers);
        CellSet fins = board.placesOf(digit).and(base).minus(cover);
        List<Candidate> struck =
                board.candidatesIn(board.placesSeeing(digit, fins).and(cover).minus(base), Digits.of(digit));
        return Finding.offer(lines.take(), struck, () -> {
            Message baseNames = Phrases.lines(geometry, lines.grid(), lines.areRows(), bases);
            Diagram diagram = new Diagram(base, base.or(cover), board.candidatesIn(base, Digits.of(digit)));
            return new Finding.Explanation(
                    finned ? diagram.withSets(fins) : diagram,
                    say("where.digit.lines", new Digit(digit), baseNames),
                    say(
                            finned ? "finned.reason" : lines.areRows() ? "fish.rows" : "fish.columns",
                            baseNames,
                            new Digit(digit),
                            Phrases.lines(geometry, lines.grid(), !lines.areRows(), covers),
                            finned ? Phrases.anyCell(geometry, fins) : say("count." + size),
                            Phrases.candidates(geometry, struck)));
        });
    }
}
