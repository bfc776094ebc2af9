package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** All of a digit's places in a house lie in one clue, so only the fillings that have it there are left. */
public final class ClueClaiming implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (int digit = 1; digit <= board.size(); digit++) {
            for (int house = board.nextHouseLacking(digit, -1);
                    house >= 0;
                    house = board.nextHouseLacking(digit, house)) {
                CellSet places = board.placesIn(house, digit);
                if (places.size() > 1 && offer(board, board.houses().get(house), digit, places, take)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public boolean advance(Board board) {
        return applyAll(board);
    }

    private static boolean offer(Board board, House house, int digit, CellSet places, Predicate<Finding> take) {
        for (CluePremise premise : Premises.on(board).at(places.first())) {
            Condition condition = premise.condition();
            if (condition.area().containsAll(places) && condition.fitsWithout(places, Digits.of(digit))) {
                List<Candidate> struck = condition.ruledOutInEach(places.stream()
                        .mapToObj(place -> new Condition.Case(CellSet.of(place), Digits.of(digit)))
                        .toList());
                if (!struck.isEmpty()
                        && take.test(Finding.striking(struck, () -> explain(board, premise, house, digit, struck)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Finding.Explanation explain(
            Board board, Premise premise, House house, int digit, List<Candidate> struck) {
        Geometry geometry = board.geometry();
        Condition condition = premise.condition();
        List<Message> sentences = new ArrayList<>();
        sentences.add(say(
                "claiming.reason",
                house.name(),
                new Digit(digit),
                Phrases.anyCell(geometry, board.placesOf(digit).and(house.cells()))));
        int[] sets = IntStream.of(condition.digitSets())
                .filter(set -> Digits.contains(set, digit))
                .toArray();
        sentences.add(SumReasons.setsOf(board, condition.open(), sets).orElseGet(() -> say("clue.tried")));
        sentences.add(Phrases.rulesOut(geometry, struck));
        return premise.explain(board, sentences, house.cells());
    }
}
