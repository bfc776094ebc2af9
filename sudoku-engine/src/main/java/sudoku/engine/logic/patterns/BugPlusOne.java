package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;

/**
 * If every empty cell had two candidates and every digit two places in each house, taking the other candidate everywhere
 * would turn one solution into a second. Where a single candidate is all that prevents that, it is true.
 */
public final class BugPlusOne implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        CellSet odd = board.emptyCells().minus(board.cellsWithCandidates(2));
        if (!Technique.BUG_PLUS_ONE.canBeNeededOn(board.geometry())
                || board.geometry().isPartial()
                || odd.size() != 1
                || Digits.count(board.candidatesAt(odd.first())) != 3) {
            return false;
        }
        return board.candidatesIn(odd, -1).stream()
                .filter(spare -> leavesTwoPlacesEverywhere(board, spare))
                .map(spare -> finding(board, spare))
                .anyMatch(take);
    }

    private static boolean leavesTwoPlacesEverywhere(Board board, Candidate spare) {
        for (int digit = 1; digit <= board.size(); digit++) {
            for (int house = board.nextHouseLacking(digit, -1);
                    house >= 0;
                    house = board.nextHouseLacking(digit, house)) {
                boolean holdsSpare =
                        digit == spare.digit() && board.houses().cells(house).contains(spare.cell());
                if (board.placeCount(house, digit) != (holdsSpare ? 3 : 2)) {
                    return false;
                }
            }
        }
        return true;
    }

    private static Finding finding(Board board, Candidate spare) {
        String name = board.geometry().nameOf(spare.cell());
        House house = board.houses().get(board.houses().around(spare.cell())[0]);
        return Finding.placing(
                spare.cell(),
                spare.digit(),
                () -> new Finding.Explanation(
                        new Diagram(
                                CellSet.of(spare.cell()),
                                house.cells(),
                                board.candidatesIn(house.cells(), Digits.of(spare.digit()))),
                        say("where.cell", name),
                        say("bug.reason", name, new Digit(spare.digit()))));
    }
}
