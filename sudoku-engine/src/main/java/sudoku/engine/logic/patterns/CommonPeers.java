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
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;

/** A cell that sees all of a digit's places in a house cannot have that digit. */
public final class CommonPeers implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (int digit = 1; digit <= board.size(); digit++) {
            for (int house = board.nextHouseLacking(digit, -1);
                    house >= 0;
                    house = board.nextHouseLacking(digit, house)) {
                CellSet places = board.placesIn(house, digit);
                if (places.size() > 1
                        && !board.placesSeeing(digit, places).isEmpty()
                        && take.test(finding(board, board.houses().get(house), places, digit))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Finding finding(Board board, House house, CellSet places, int digit) {
        Geometry geometry = board.geometry();
        CellSet seeing = board.placesSeeing(digit, places);
        List<Candidate> struck = board.candidatesIn(seeing, Digits.of(digit));
        return Finding.striking(
                struck,
                () -> new Finding.Explanation(
                        new Diagram(
                                        house.cells(),
                                        house.cells(),
                                        board.candidatesIn(places, Digits.of(digit)),
                                        List.of())
                                .withSights(places.stream()
                                        .mapToObj(place -> new Diagram.Sight(place, seeing.first()))
                                        .toList()),
                        say("where.digit.house", new Digit(digit), house.name()),
                        say(
                                "common-peers.reason",
                                house.name(),
                                new Digit(digit),
                                Phrases.anyCell(geometry, places),
                                Phrases.anyCell(geometry, seeing),
                                Phrases.candidates(geometry, struck))));
    }
}
