package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/**
 * Two clues share a cell, and some digit there would give both their other cells the same partner, although those must
 * differ. It is no rung of the ladder, which finds the same by a chain, so it changes no grade.
 */
public final class LinkedClues implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (int cell : board.emptyCells()) {
            List<ClueFact> pairs = Facts.on(board).at(cell).stream()
                    .filter(fact ->
                            fact.ways().area().size() == 2 && fact.ways().open().size() == 2)
                    .toList();
            for (int i = 0; i < pairs.size(); i++) {
                for (ClueFact other : pairs.subList(0, i)) {
                    if (offer(board, cell, other, pairs.get(i), take)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean offer(Board board, int cell, ClueFact one, ClueFact other, Predicate<Finding> take) {
        int first = one.ways().area().without(cell).first();
        int second = other.ways().area().without(cell).first();
        if (!board.peersOf(first).contains(second)) {
            return false;
        }
        List<Candidate> struck = new ArrayList<>();
        List<Digit> partners = new ArrayList<>();
        for (int digit : Digits.toList(board.candidatesAt(cell))) {
            int ofFirst = one.ways().partners(cell, Digits.of(digit), first, board.candidatesAt(first));
            if (Digits.count(ofFirst) == 1
                    && ofFirst == other.ways().partners(cell, Digits.of(digit), second, board.candidatesAt(second))) {
                struck.add(new Candidate(cell, digit));
                partners.add(new Digit(Digits.lowest(ofFirst)));
            }
        }
        CellSet ends = CellSet.of(first, second);
        Geometry geometry = board.geometry();
        return Finding.offer(
                finding ->
                        take.test(finding.restingOn(ends, 4, (later, again) -> offer(later, cell, one, other, again))),
                struck,
                () -> Finding.Explanation.concluding(
                        new Diagram(ends.with(cell), ends.with(cell), List.of()).reading(ends),
                        say("where.cells", geometry.namesOf(ends.with(cell))),
                        Stream.of(
                                        one.demand(),
                                        other.demand(),
                                        say(
                                                "linked.reason",
                                                geometry.nameOf(cell),
                                                Message.anyOf(Digit.allIn(Reason.digitsOf(struck))),
                                                geometry.namesOf(ends),
                                                Message.anyOf(partners)))
                                .distinct()
                                .toList(),
                        board,
                        struck));
    }
}
