package sudoku.engine.logic.clues;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import sudoku.api.Clue;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Level;

/**
 * What one clue says by itself: no way of filling its cells uses these candidates.
 *
 * @param technique one of those that read a clue alone, which differ in the kind of constraint and in how many cases it has
 */
public record OneClue(Technique technique) implements Finder {
    private static final int MOST_CASES_WHEN_EASY = 6;
    private static final int MOST_CELLS_ADDED_AT_ONCE = 5;

    /** Returns the step that fills the last cell of a short sum. It is as easy as a single, and practises arithmetic. */
    public static Optional<Finding> lastCellOfASum(Board board) {
        return Facts.on(board).ofClues().stream()
                .filter(fact -> fact.ways().constraint() instanceof Sum
                        && fact.ways().open().size() == 1
                        && fact.ways().area().size() <= MOST_CELLS_ADDED_AT_ONCE)
                .min(Comparator.comparingInt(fact -> fact.ways().area().size()))
                .map(fact -> new SumReasons(board, fact).lastCell());
    }

    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        List<ClueFact> facts = Facts.on(board).ofClues();
        Set<Clue> argued = Collections.newSetFromMap(new IdentityHashMap<>());
        return facts.stream()
                        .filter(fact -> !struckBy(fact.ways()).isEmpty())
                        .sorted(Comparator.comparingInt(this::effort))
                        .anyMatch(fact ->
                                (argued.add(fact.clue()) && new UsualArguments(fact, facts, this).search(board, take))
                                        || offer(board, fact, take))
                || facts.stream().anyMatch(fact -> pointsToo(fact) && CluePointing.offer(board, fact, take));
    }

    @Override
    public boolean advance(Board board) {
        boolean struckAny = false;
        for (ClueFact fact : Facts.on(board).readBy(technique)) {
            List<Candidate> struck = struckBy(fact.ways());
            if (pointsToo(fact)) {
                List<Candidate> more = new ArrayList<>(struck);
                CluePointing.offer(board, fact, finding -> !more.addAll(finding.eliminations()));
                struck = more;
            }
            if (!struck.isEmpty()) {
                board.apply(List.of(), struck);
                struckAny = true;
            }
        }
        return struckAny;
    }

    List<Candidate> struckBy(WaysToFill ways) {
        if (technique.level() != Level.EASY) {
            return ways.cases() > 0 && technique == Technique.trying(ways.cases()) ? ways.ruledOut() : List.of();
        }
        if (technique != Technique.readingAlone(ways.constraint()) || ways.cases() > MOST_CASES_WHEN_EASY) {
            return List.of();
        }
        return ways.cases() == 0 ? ways.ruledOut() : ways.plainlyRuledOut();
    }

    /** The medium techniques pass over a clue with many cases, so the digits that it must hold are found here. */
    private boolean pointsToo(Fact fact) {
        return technique == Technique.MANY_CASES && fact.ways().hasManyCases();
    }

    /** People start where a clue has few empty cells and leaves them few candidates. */
    private int effort(Fact fact) {
        WaysToFill ways = fact.ways();
        return ways.open().size() * (ways.candidateCount() - struckBy(ways).size());
    }

    private boolean offer(Board board, Fact fact, Predicate<Finding> take) {
        WaysToFill ways = fact.ways();
        List<Candidate> struck = struckBy(ways);
        if (struck.isEmpty()) {
            return false;
        }
        boolean isSum = ways.constraint() instanceof Sum;
        if (isSum && ways.open().size() == 1) {
            return take.test(new SumReasons(board, fact).lastCell());
        }
        return (isSum ? new SumReasons(board, fact).of(struck) : new FillingReasons(board, ways).of(struck))
                .anyMatch(reason -> take.test(reason.from(fact, board, (later, again) -> offer(later, fact, again))));
    }
}
