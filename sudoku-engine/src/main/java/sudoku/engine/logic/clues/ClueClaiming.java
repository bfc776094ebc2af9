package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.HousePlaces;
import sudoku.engine.logic.core.Phrases;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** All of a digit's places in a house lie in one clue, so only the fillings that have it there are left. */
public final class ClueClaiming implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        Facts facts = Facts.on(board);
        return HousePlaces.search(board, facts.mostCellsOfAClue(), places -> offer(board, facts, places, take));
    }

    @Override
    public boolean advance(Board board) {
        return applyAll(board);
    }

    private static boolean offer(Board board, Facts facts, HousePlaces places, Predicate<Finding> take) {
        CellSet cells = places.cells();
        int digit = Digits.of(places.digit());
        for (Fact fact : facts.at(cells.first())) {
            WaysToFill ways = fact.ways();
            if (ways.area().containsAll(cells) && !ways.hasManyCases() && ways.fitsWithout(cells, digit)) {
                List<Candidate> struck = ways.ruledOutByDigitIn(cells, places.digit());
                Predicate<Finding> withGrounds = finding -> take.test(finding.restingOn(
                        places.house().cells().or(ways.area()),
                        3 + ways.open().size(),
                        (later, again) -> offer(later, Facts.on(later), places.on(later), again)));
                if (Finding.offer(withGrounds, struck, () -> explain(board, fact, places, struck))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Finding.Explanation explain(Board board, Fact fact, HousePlaces places, List<Candidate> struck) {
        int[] sets = IntStream.of(fact.ways().digitSets())
                .filter(set -> Digits.contains(set, places.digit()))
                .toArray();
        List<Message> sentences = List.of(
                places.sentence(board.geometry(), "claiming.reason"),
                new FillingReasons(board, fact.ways())
                        .anySet(sets)
                        .orElseGet(() -> say(
                                "claiming.kept",
                                new Digit(places.digit()),
                                Phrases.anyCell(board.geometry(), places.cells()))));
        CellSet house = places.house().cells();
        Diagram diagram =
                new Diagram(fact.scene(), fact.scene().or(house), board.candidatesIn(house, Digits.of(places.digit())));
        return Finding.Explanation.concluding(
                diagram.reading(fact.ways().area()),
                fact.where(),
                List.of(fact.demand(), Phrases.paragraph(sentences)),
                board,
                struck);
    }
}
