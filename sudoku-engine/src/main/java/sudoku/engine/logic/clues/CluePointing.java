package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** A clue must hold a digit, so no cell that is a peer of all its places there can. */
public final class CluePointing implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (ClueFact fact : Facts.on(board).ofClues()) {
            if (!fact.ways().hasManyCases() && offer(board, fact, take)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean advance(Board board) {
        return applyAll(board);
    }

    static boolean offer(Board board, Fact fact, Predicate<Finding> take) {
        WaysToFill ways = fact.ways();
        for (int rest = ways.held(); rest != 0; rest &= rest - 1) {
            int digit = Digits.lowest(rest);
            CellSet places = board.placesOf(digit).and(ways.area());
            CellSet targets = board.placesSeeing(digit, places);
            if (!targets.isEmpty() && take.test(finding(board, fact, digit, places, targets))) {
                return true;
            }
        }
        return false;
    }

    private static Finding finding(Board board, Fact fact, int digit, CellSet places, CellSet targets) {
        List<Candidate> struck = board.candidatesIn(targets, Digits.of(digit));
        return Finding.striking(struck, () -> {
                    List<Message> sentences = new ArrayList<>();
                    new FillingReasons(board, fact.ways())
                            .anySet(fact.ways().digitSets())
                            .ifPresent(sentences::add);
                    sentences.add(say(
                            "pointing.reason",
                            new Digit(digit),
                            Phrases.anyCell(board.geometry(), places),
                            Phrases.candidates(board.geometry(), struck)));
                    return fact.explain(sentences, board.candidatesIn(places, Digits.of(digit)), CellSet.EMPTY);
                })
                .restingOn(fact.ways().area(), 2 + places.size(), (later, take) -> offer(later, fact, take));
    }
}
