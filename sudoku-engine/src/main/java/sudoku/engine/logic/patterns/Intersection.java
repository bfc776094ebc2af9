package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Finding.Explanation;
import sudoku.engine.logic.core.Houses;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;

/** All of a digit's places in one house lie in a second house too, so the rest of the second cannot have it. */
public final class Intersection implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        Houses houses = board.houses();
        for (int digit = 1; digit <= board.size(); digit++) {
            for (int base = board.nextHouseLacking(digit, -1); base >= 0; base = board.nextHouseLacking(digit, base)) {
                CellSet places = board.placesIn(base, digit);
                if (places.size() < 2) {
                    continue;
                }
                for (int cover : houses.around(places.first())) {
                    if (houses.cells(cover).containsAll(places)
                            && board.placeCount(cover, digit) > places.size()
                            && take.test(finding(board, digit, base, cover))) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static Finding finding(Board board, int digit, int baseIndex, int coverIndex) {
        House base = board.houses().get(baseIndex);
        House cover = board.houses().get(coverIndex);
        CellSet places = board.placesIn(baseIndex, digit);
        List<Candidate> struck = board.candidatesIn(cover.cells().minus(places), Digits.of(digit));
        return Finding.striking(
                struck,
                () -> new Explanation(
                        new Diagram(
                                base.cells(),
                                base.cells().or(cover.cells()),
                                board.candidatesIn(places, Digits.of(digit)),
                                List.of()),
                        say("where.digit.house", new Digit(digit), base.name()),
                        say(
                                "intersection.reason",
                                base.name(),
                                new Digit(digit),
                                Phrases.anyCell(board.geometry(), places),
                                cover.name(),
                                Phrases.candidates(board.geometry(), struck))));
    }
}
