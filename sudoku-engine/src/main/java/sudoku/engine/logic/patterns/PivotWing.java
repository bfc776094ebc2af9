package sudoku.engine.logic.patterns;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Diagram.Link;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Finding.Explanation;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/**
 * A pivot cell has two peers with candidates XZ and YZ. If the pivot has XY (XY-Wing) or XYZ (XYZ-Wing), one of the
 * cells that can be Z is Z.
 */
public record PivotWing(int pivotCandidates) implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        CellSet pairs = board.cellsWithCandidates(2);
        for (int pivot : board.cellsWithCandidates(pivotCandidates).toArray()) {
            int[] wings = pairs.and(board.peersOf(pivot)).toArray();
            for (int i = 0; i < wings.length; i++) {
                for (int j = i + 1; j < wings.length; j++) {
                    if (offer(board, pivot, wings[i], wings[j], take)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean offer(Board board, int pivot, int left, int right, Predicate<Finding> take) {
        int shared = board.candidatesAt(left) & board.candidatesAt(right);
        int either = board.candidatesAt(left) | board.candidatesAt(right);
        if (Digits.count(shared) != 1
                || board.candidatesAt(pivot) != (pivotCandidates == 2 ? either & ~shared : either)) {
            return false;
        }
        int digit = Digits.lowest(shared);
        CellSet seeing = board.placesSeeing(digit, left, right);
        CellSet targets = pivotCandidates == 2 ? seeing : seeing.and(board.peersOf(pivot));
        if (targets.isEmpty()) {
            return false;
        }
        List<Candidate> struck = board.candidatesIn(targets, shared);
        return take.test(Finding.striking(struck, () -> explain(board, pivot, left, right, digit, struck)));
    }

    private Explanation explain(Board board, int pivot, int left, int right, int digit, List<Candidate> struck) {
        Geometry geometry = board.geometry();
        int leftDigit = Digits.lowest(board.candidatesAt(left) & ~Digits.of(digit));
        int rightDigit = Digits.lowest(board.candidatesAt(right) & ~Digits.of(digit));
        if (leftDigit > rightDigit) {
            return explain(board, pivot, right, left, digit, struck);
        }
        CellSet cells = CellSet.of(pivot, left, right);
        List<Link> links = List.of(
                Link.ofAlternating(new Candidate(pivot, leftDigit), new Candidate(left, leftDigit), false),
                Link.ofAlternating(new Candidate(left, leftDigit), new Candidate(left, digit), true),
                Link.ofAlternating(new Candidate(pivot, rightDigit), new Candidate(right, rightDigit), false),
                Link.ofAlternating(new Candidate(right, rightDigit), new Candidate(right, digit), true));
        return new Explanation(
                new Diagram(cells, cells, board.candidatesIn(cells, -1), links),
                say("where.cells", geometry.namesOf(cells)),
                say(
                        pivotCandidates == 2 ? "xy-wing.reason" : "xyz-wing.reason",
                        geometry.nameOf(pivot),
                        new Digit(leftDigit),
                        new Digit(rightDigit),
                        new Digit(digit),
                        geometry.nameOf(left),
                        geometry.nameOf(right),
                        Phrases.candidates(geometry, struck),
                        Message.anyOf(Digit.allIn(board.candidatesAt(pivot)))));
    }
}
