package sudoku.engine.logic.clues;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sudoku.engine.board.CellSet;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.sums.Blocks;
import sudoku.engine.sums.LeftoverSums;
import sudoku.engine.sums.LeftoverSums.Choice;

/**
 * The sums of up to so many cells that the blocks of one {@link Board} leave over. The blocks are examined only as far as
 * they are asked for, and afresh once a digit has been placed.
 */
final class BlockFacts {
    private static final Comparator<BlockFact> FEWEST_CELLS_FIRST =
            Comparator.comparingInt(sum -> sum.left().cellCount());

    private final Board board;
    private final List<Blocks.Block> blocks;
    private final LeftoverSums leftovers;

    private final Set<List<CellSet>> cellsFound = new HashSet<>();
    private List<BlockFact> found = List.of();
    private CellSet examinedWith = CellSet.EMPTY;
    private int blocksExamined;

    BlockFacts(Board board, List<Sum> parts, int mostCells) {
        this.board = board;
        blocks = parts.isEmpty() ? List.of() : Blocks.of(board.geometry());
        leftovers = new LeftoverSums(
                board.size(), parts, 1, mostCells, Choice.WHOLLY_INSIDE, Choice.PARTLY_INSIDE, Choice.MOSTLY_INSIDE);
    }

    /** Returns those of blocks of up to so many houses, and perhaps more, with the fewest cells first. No two have the same cells. */
    List<BlockFact> leftOverBy(int houses) {
        if (!board.emptyCells().equals(examinedWith)) {
            examinedWith = board.emptyCells();
            leftovers.setOpen(examinedWith);
            blocksExamined = 0;
            cellsFound.clear();
            found = List.of();
        }
        List<BlockFact> fresh = new ArrayList<>();
        while (blocksExamined < blocks.size()
                && blocks.get(blocksExamined).houses().size() <= houses) {
            Blocks.Block block = blocks.get(blocksExamined++);
            leftovers.examine(block.cells(), left -> {
                if (cellsFound.add(List.of(left.added(), left.subtracted()))) {
                    fresh.add(new BlockFact(board, block, left));
                }
            });
        }
        if (!fresh.isEmpty()) {
            fresh.addAll(0, found);
            fresh.sort(FEWEST_CELLS_FIRST);
            found = fresh;
        }
        return found;
    }
}
