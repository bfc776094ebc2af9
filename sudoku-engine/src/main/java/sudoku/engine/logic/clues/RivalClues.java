package sudoku.engine.logic.clues;

import static sudoku.engine.logic.core.Phrases.say;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.House;
import sudoku.engine.text.Message;

/** Two clues compete in a house: some sets of digits for the one would leave nothing that fits the other. */
public final class RivalClues implements Finder {
    private static final int MOST_CELLS = 4;

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        Facts facts = Facts.on(board);
        for (ClueFact fact : facts.ofClues()) {
            CellSet open = fact.ways().open();
            if (open.size() < 2 || open.size() > MOST_CELLS || fact.ways().hasManyCases()) {
                continue;
            }
            for (int index : board.houses().around(open.first())) {
                House house = board.houses().get(index);
                if (house.cells().containsAll(open) && offer(board, facts, fact, house, take)) {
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

    private static boolean offer(Board board, Facts facts, Fact fact, House house, Predicate<Finding> take) {
        WaysToFill ways = fact.ways();
        int[] sets = ways.digitSets();
        CellSet open = ways.open();
        CellSet rest = house.cells().and(board.emptyCells()).minus(open);
        for (int cell : sets.length > 1 ? rest.toArray() : new int[0]) {
            for (ClueFact rival : facts.at(cell)) {

                CellSet contested = rival.ways().area().and(rest);
                if (contested.first() != cell || rival.ways().hasManyCases()) {
                    continue;
                }
                int[] fatal = rival.ways().neededAmong(sets, contested);
                if (fatal.length == 0) {
                    continue;
                }
                List<Candidate> struck = ways.ruledOutByOneOf(sets, fatal, open);
                Predicate<Finding> withGrounds = finding -> take.test(finding.restingOn(
                        ways.area().or(rival.ways().area()),
                        Math.min(12, 4 + sets.length),
                        (later, again) -> !ways.hasManyCases() && offer(later, Facts.on(later), fact, house, again)));
                if (Finding.offer(withGrounds, struck, () -> explain(board, fact, rival, house, fatal, struck))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static Finding.Explanation explain(
            Board board, Fact fact, Fact rival, House house, int[] fatal, List<Candidate> struck) {
        List<Message> sentences = new ArrayList<>(List.of(fact.demand()));
        FillingReasons fillings = new FillingReasons(board, fact.ways());
        fillings.anySet(fact.ways().digitSets()).ifPresent(sentences::add);
        sentences.add(rival.demand());
        sentences.add(say(
                "rivals.reason",
                house.name(),
                board.geometry().namesOf(fact.ways().open()),
                fillings.asAlternatives(fatal),
                rival.name()));
        CellSet both = fact.scene().or(rival.scene());
        Diagram diagram = new Diagram(both, house.cells().or(both), List.of()).reading(both);
        return Finding.Explanation.concluding(diagram, say("where.clues", house.name()), sentences, board, struck);
    }
}
