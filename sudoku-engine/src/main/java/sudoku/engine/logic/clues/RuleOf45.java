package sudoku.engine.logic.clues;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudoku.engine.board.CellSet;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Diagram;
import sudoku.engine.logic.core.Finder;
import sudoku.engine.logic.core.Finding;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Candidate;

/**
 * Whole houses have a known total, and so have the cells that are left over when the sums in them are taken away.
 *
 * @param technique one of the four that use such sums, which differ in how many cells and houses they take
 */
public record RuleOf45(Technique technique) implements Finder {
    @Override
    public boolean search(Board board, Predicate<Finding> take) {
        for (BlockFact sum : sumsOn(board)) {
            if (sum.technique() == technique
                    && (sum.left().cellCount() == 1 ? take.test(placing(sum)) : offerGroup(board, sum, take))) {
                return true;
            }
        }
        return false;
    }

    /** Hints divide a sum's strikes in their own way, but seeds depend on how the ladder does. */
    @Override
    public Optional<Finding> easiest(Board board) {
        for (BlockFact sum : sumsOn(board)) {
            if (sum.technique() != technique) {
                continue;
            }
            if (sum.left().cellCount() == 1) {
                return Optional.of(placing(sum));
            }
            List<Candidate> struck = sum.ways().ruledOut();
            List<Finding> pointing = new ArrayList<>();
            if (!struck.isEmpty()) {
                return Optional.of(new SumReasons(board, sum).first(struck).from(sum, board, this));
            }
            if (CluePointing.offer(board, sum, pointing::add)) {
                return Optional.of(pointing.get(0));
            }
        }
        return Optional.empty();
    }

    @Override
    public boolean advance(Board board) {
        List<Candidate> placed = new ArrayList<>();
        List<Candidate> struck = new ArrayList<>();
        for (BlockFact sum : sumsOn(board)) {
            if (sum.technique() != technique) {
                continue;
            }
            if (sum.left().cellCount() == 1) {
                placed.add(new Candidate(sum.left().added().first(), sum.total()));
            } else {
                struck.addAll(sum.ways().ruledOut());
                CluePointing.offer(board, sum, finding -> !struck.addAll(finding.eliminations()));
            }
        }
        board.apply(placed, struck);
        return !placed.isEmpty() || !struck.isEmpty();
    }

    private List<BlockFact> sumsOn(Board board) {
        return switch (technique) {
            case HOUSE_SUM -> Facts.on(board).cellsLeftOverBy(1);
            case BLOCK_SUM -> Facts.on(board).cellsLeftOverBy(Integer.MAX_VALUE);
            default -> Facts.on(board).groupsLeftOver();
        };
    }

    private static Finding placing(BlockFact sum) {
        int cell = sum.left().added().first();
        return Finding.placing(
                        cell,
                        sum.total(),
                        () -> new Finding.Explanation(
                                new Diagram(
                                        sum.block().cells(),
                                        sum.block().cells(),
                                        List.of(new Candidate(cell, sum.total()))),
                                sum.where(),
                                sum.demand()))
                .holdingWhile(
                        CellSet.EMPTY,
                        2 * sum.block().houses().size() + sum.left().taken().size() / 2,
                        later -> true);
    }

    private static boolean offerGroup(Board board, BlockFact leftover, Predicate<Finding> take) {
        WaysToFill ways = leftover.ways();
        List<Candidate> struck = ways.ruledOut();
        Finder again = (later, next) -> offerGroup(later, leftover, next);
        return (!struck.isEmpty()
                        && new SumReasons(board, leftover)
                                .of(struck)
                                .anyMatch(reason -> take.test(reason.from(leftover, board, again))))
                || CluePointing.offer(board, leftover, take);
    }
}
