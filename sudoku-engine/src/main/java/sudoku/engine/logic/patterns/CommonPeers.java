package sudoku.engine.logic.patterns;

import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.HousePlaces;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;

/** A cell that sees all of a digit's places in a house cannot have that digit. */
public final class CommonPeers implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        return HousePlaces.search(board, places -> {
            CellSet seeing = board.placesSeeing(places.digit(), places.cells());
            List<Candidate> struck = board.candidatesIn(seeing, Digits.of(places.digit()));
            return Finding.offer(take, struck, () -> explain(board, places, seeing, struck));
        });
    }

    private static Finding.Explanation explain(
            Board board, HousePlaces places, CellSet seeing, List<Candidate> struck) {
        Geometry geometry = board.geometry();
        CellSet house = places.house().cells();
        List<Diagram.Sight> sights = places.cells().stream()
                .mapToObj(place -> new Diagram.Sight(place, seeing.first()))
                .toList();
        return new Finding.Explanation(
                new Diagram(house, house, board.candidatesIn(house, Digits.of(places.digit()))).withSights(sights),
                places.where(),
                places.sentence(
                        geometry,
                        "common-peers.reason",
                        Phrases.anyCell(geometry, seeing),
                        Phrases.candidates(geometry, struck)));
    }
}
