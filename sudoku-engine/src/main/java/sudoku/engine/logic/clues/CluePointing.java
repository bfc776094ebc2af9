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
        for (CluePremise premise : Premises.on(board).ofClues()) {
            if (offer(board, premise, take)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean advance(Board board) {
        return applyAll(board);
    }

    static boolean offer(Board board, Premise premise, Predicate<Finding> take) {
        Condition condition = premise.condition();
        for (int rest = condition.held(); rest != 0; rest &= rest - 1) {
            int digit = Digits.lowest(rest);
            CellSet places = board.placesOf(digit).and(condition.area());
            CellSet targets = board.placesOf(digit);
            for (int place : places.toArray()) {
                targets = targets.and(board.peersOf(place));
            }
            if (!targets.isEmpty() && take.test(finding(board, premise, digit, places, targets))) {
                return true;
            }
        }
        return false;
    }

    private static Finding finding(Board board, Premise premise, int digit, CellSet places, CellSet targets) {
        List<Candidate> struck = board.candidatesIn(targets, Digits.of(digit));
        return Finding.striking(struck, () -> {
            List<Message> sentences = new ArrayList<>();
            SumReasons.setsOf(board, premise.condition()).ifPresent(sentences::add);
            sentences.add(say(
                    "pointing.reason",
                    new Digit(digit),
                    Phrases.anyCell(board.geometry(), places),
                    Phrases.candidates(board.geometry(), struck)));
            return premise.explain(board, sentences);
        });
    }
}
