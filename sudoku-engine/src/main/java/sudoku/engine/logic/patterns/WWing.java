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
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.logic.core.TwoPlaces;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Digit;

/** Two cells have the same two candidates, and cannot both take the one without leaving a house no place for it. */
public final class WWing implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        int[] pairs = board.cellsWithCandidates(2).toArray();
        for (int i = 0; i < pairs.length; i++) {
            int digits = board.candidatesAt(pairs[i]);
            for (int j = i + 1; j < pairs.length; j++) {
                if (board.candidatesAt(pairs[j]) == digits) {
                    int low = Digits.lowest(digits);
                    int high = Digits.highest(digits);
                    if (offer(board, pairs[i], pairs[j], low, high, take)
                            || offer(board, pairs[i], pairs[j], high, low, take)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean offer(Board board, int left, int right, int linking, int digit, Predicate<Finding> take) {
        CellSet targets = board.placesSeeing(digit, left, right);
        if (targets.isEmpty()) {
            return false;
        }
        for (TwoPlaces link : TwoPlaces.of(board, linking)) {
            if (!link.touches(left)
                    && !link.touches(right)
                    && board.peersOf(left).contains(link.from())
                    && board.peersOf(right).contains(link.to())) {
                List<Candidate> struck = board.candidatesIn(targets, Digits.of(digit));
                List<Candidate> chain = List.of(
                        new Candidate(left, digit),
                        new Candidate(left, linking),
                        new Candidate(link.from(), linking),
                        new Candidate(link.to(), linking),
                        new Candidate(right, linking),
                        new Candidate(right, digit));
                return take.test(Finding.striking(struck, () -> explain(board.geometry(), chain, link, struck)));
            }
        }
        return false;
    }

    private static Explanation explain(
            Geometry geometry, List<Candidate> chain, TwoPlaces link, List<Candidate> struck) {
        int left = chain.get(0).cell();
        int right = chain.get(chain.size() - 1).cell();
        CellSet ends = CellSet.of(left, right);
        return new Explanation(
                new Diagram(
                        ends.or(link.house().cells()), link.house().cells(), chain, Diagram.Link.alternating(chain)),
                say("where.cells.house", geometry.namesOf(ends), link.house().name()),
                say(
                        "w-wing.reason",
                        geometry.nameOf(left),
                        geometry.nameOf(right),
                        new Digit(chain.get(1).digit()),
                        new Digit(chain.get(0).digit()),
                        link.house().name(),
                        geometry.nameOf(link.from()),
                        geometry.nameOf(link.to()),
                        Phrases.candidates(geometry, struck)));
    }
}
