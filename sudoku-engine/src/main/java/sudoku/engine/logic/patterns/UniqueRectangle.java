package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.clues.Facts;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.HousePlaces;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/**
 * Four empty cells cannot end with two digits that could trade places, since the puzzle has one solution. That holds
 * only where no house, pair or clue would notice the trade.
 */
public final class UniqueRectangle implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        Geometry geometry = board.geometry();
        for (int corner : geometry.isPartial() ? CellSet.EMPTY : board.cellsWithCandidates(2)) {
            int pair = board.candidatesAt(corner);
            CellSet able = board.placesOf(Digits.lowest(pair)).and(board.placesOf(Digits.highest(pair)));
            for (int opposite : able) {
                int across = geometry.cellAt(geometry.rowOf(corner), geometry.columnOf(opposite));
                int down = geometry.cellAt(geometry.rowOf(opposite), geometry.columnOf(corner));
                if (across != corner
                        && down != corner
                        && able.contains(across)
                        && able.contains(down)
                        && canTrade(board, CellSet.of(corner, opposite), CellSet.of(across, down))
                        && offer(board, CellSet.of(corner, across, down, opposite), pair, take)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Every rule that touches the corners must be a house with one cell of each diagonal. */
    private static boolean canTrade(Board board, CellSet diagonal, CellSet other) {
        for (int cell : diagonal.or(other)) {
            CellSet housemates = CellSet.EMPTY;
            for (int house : board.houses().around(cell)) {
                CellSet cells = board.houses().cells(house);
                if (cells.countIn(diagonal) != 1 || cells.countIn(other) != 1) {
                    return false;
                }
                housemates = housemates.or(cells);
            }
            boolean seesBothSides = board.peersOf(cell).containsAll(diagonal.contains(cell) ? other : diagonal);
            if (!seesBothSides
                    || !housemates.containsAll(board.peersOf(cell))
                    || !Facts.on(board).at(cell).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    /** The <em>roof</em> is the corners with further candidates, which are all that can prevent the trade. */
    private static boolean offer(Board board, CellSet corners, int pair, Predicate<Finding> take) {
        Geometry geometry = board.geometry();
        CellSet roof = CellSet.of(corners.stream()
                .filter(cell -> board.candidatesAt(cell) != pair)
                .toArray());
        BiPredicate<List<Candidate>, Message> offer =
                (struck, escape) -> Finding.offer(take, struck, () -> explain(board, corners, pair, struck, escape));
        if (roof.size() == 1) {
            return offer.test(board.candidatesIn(roof, pair), say("unique.one", geometry.nameOf(roof.first())));
        }
        int extra = roof.stream().map(board::candidatesAt).reduce(0, (one, other) -> one | other) & ~pair;
        if (Digits.count(extra) == 1) {
            List<Candidate> struck = board.candidatesIn(board.placesSeeing(Digits.lowest(extra), roof), extra);
            if (offer.test(struck, say("unique.extra", Phrases.anyCell(geometry, roof), Digit.allIn(extra)))) {
                return true;
            }
        }
        for (int house : roof.size() == 2 ? board.houses().around(roof.first()) : new int[0]) {
            for (int digit : Digits.toList(pair)) {
                if (board.placesIn(house, digit).equals(roof)) {
                    int other = pair & ~Digits.of(digit);
                    HousePlaces locked = new HousePlaces(board.houses().get(house), digit, roof);
                    Message escape = locked.sentence(geometry, "unique.locked", Digit.allIn(other));
                    if (offer.test(board.candidatesIn(roof, other), escape)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static Finding.Explanation explain(
            Board board, CellSet corners, int pair, List<Candidate> struck, Message escape) {
        List<String> names = board.geometry().namesOf(corners);
        Message trade = say("unique.trade", names, Digit.allIn(pair));
        return new Finding.Explanation(
                new Diagram(corners, corners, board.candidatesIn(corners, pair)),
                say("where.cells", names),
                Phrases.paragraph(List.of(trade, escape, Phrases.rulesOut(board.geometry(), struck))));
    }
}
