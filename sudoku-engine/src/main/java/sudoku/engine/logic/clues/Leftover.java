package sudoku.engine.logic.clues;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;

/**
 * Whole houses have a known total, and so have the cells that are left over when the sums in them are taken away.
 *
 * @param technique which of the four techniques of this sort, by how many cells and houses there are
 */
public record Leftover(Technique technique) implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (LeftoverSum sum : sumsOn(board)) {
            if (sum.technique() == technique
                    && (sum.cellCount() == 1 ? take.test(placing(sum)) : offerGroup(board, sum, take))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean advance(Board board) {
        Set<Candidate> placed = new LinkedHashSet<>();
        List<Candidate> struck = new ArrayList<>();
        for (LeftoverSum sum : sumsOn(board)) {
            if (sum.technique() != technique) {
                continue;
            }
            if (sum.cellCount() == 1) {
                placed.add(new Candidate(sum.added().first(), sum.total()));
            } else {
                struck.addAll(sum.condition().ruledOut());
                CluePointing.offer(board, sum, finding -> !struck.addAll(finding.eliminations()));
            }
        }
        board.apply(List.copyOf(placed), struck);
        return !placed.isEmpty() || !struck.isEmpty();
    }

    private List<LeftoverSum> sumsOn(Board board) {
        return technique == Technique.HOUSE_SUM
                ? Premises.on(board).leftOverBy(1)
                : Premises.on(board).leftOver();
    }

    private static Finding placing(LeftoverSum sum) {
        int cell = sum.added().first();
        return Finding.placing(
                cell,
                sum.total(),
                () -> new Finding.Explanation(
                        new Diagram(
                                sum.block().cells(),
                                sum.block().cells(),
                                List.of(new Candidate(cell, sum.total())),
                                List.of()),
                        sum.where(),
                        sum.demand()));
    }

    private static boolean offerGroup(Board board, LeftoverSum leftover, Predicate<Finding> take) {
        Condition condition = leftover.condition();
        List<Candidate> struck = condition.ruledOut();
        return (!struck.isEmpty()
                        && SumReasons.of(board, leftover, (Sum) condition.constraint(), struck).stream()
                                .anyMatch(take))
                || CluePointing.offer(board, leftover, take);
    }
}
