package sudoku.engine.logic.patterns;

import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Finding.Explanation;
import sudoku.engine.logic.core.HousePlaces;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;

/** All of a digit's places in one house lie in a second house too, so the rest of the second cannot have it. */
public final class Intersection implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        return HousePlaces.search(board, board.houses().mostShared(), places -> {
            for (int cover : board.houses().around(places.cells().first())) {
                if (board.houses().cells(cover).containsAll(places.cells())
                        && board.placeCount(cover, places.digit())
                                > places.cells().size()
                        && offer(board, places, board.houses().get(cover), take)) {
                    return true;
                }
            }
            return false;
        });
    }

    private static boolean offer(Board board, HousePlaces places, House cover, Predicate<Finding> take) {
        Geometry geometry = board.geometry();
        CellSet base = places.house().cells();
        List<Candidate> struck = board.candidatesIn(cover.cells().minus(base), Digits.of(places.digit()));
        return Finding.offer(
                finding -> take.test(finding.restingOn(base, 2, null)),
                struck,
                () -> new Explanation(
                        new Diagram(base, base.or(cover.cells()), board.candidatesIn(base, Digits.of(places.digit()))),
                        places.where(),
                        places.sentence(
                                geometry, "intersection.reason", cover.name(), Phrases.candidates(geometry, struck))));
    }
}
