package sudoku.engine.logic.clues;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.sums.Blocks;
import sudoku.engine.sums.LeftoverSums;
import sudoku.engine.sums.LeftoverSums.Choice;

/** The facts of one {@link Board}: what its clues demand, and what its blocks of houses leave over. */
public final class Facts {
    private static final int MOST_CELLS_LEFT_OVER = 5;

    private final Board board;
    private final BoardContext context;
    private final int[] scratch;
    private final List<ClueFact> ofClues = new ArrayList<>();
    private final List<List<ClueFact>> byCell;
    private final Map<List<CellSet>, WaysToFill> waysOfSums = new HashMap<>();

    private final List<ClueFact> parts;
    private final LeftoverSums leftovers;

    // The blocks are examined only as far as they are asked for, and afresh once a digit has been placed.
    private final Map<List<CellSet>, BlockFact> found = new LinkedHashMap<>();
    private List<BlockFact> foundInOrder = List.of();
    private CellSet examinedWith = CellSet.EMPTY;
    private int blocksExamined;

    public static Facts on(Board board) {
        return board.companion(Facts.class, Facts::new);
    }

    private Facts(Board board) {
        this.board = board;
        Geometry geometry = board.geometry();
        context = geometry.context();
        scratch = new int[board.cellCount()];
        byCell = Stream.<List<ClueFact>>generate(ArrayList::new)
                .limit(scratch.length)
                .toList();
        List<Clue> clues = geometry.layout().clues();
        for (Clue clue : clues) {
            for (Constraint constraint : Clues.constraintsOf(clue, clues, context)) {
                ClueFact fact = new ClueFact(clue, new WaysToFill(board, context, constraint, scratch), geometry);
                ofClues.add(fact);
                for (int cell : constraint.cells()) {
                    byCell.get(cell).add(fact);
                }
            }
        }
        parts = ofClues.stream()
                .filter(fact -> LeftoverSums.isPart(fact.ways().constraint()))
                .toList();
        List<Sum> sums =
                parts.stream().map(fact -> (Sum) fact.ways().constraint()).toList();
        leftovers = new LeftoverSums(
                board.size(),
                sums,
                1,
                MOST_CELLS_LEFT_OVER,
                Choice.WHOLLY_INSIDE,
                Choice.PARTLY_INSIDE,
                Choice.MOSTLY_INSIDE);
    }

    /** Returns the left-over sums, and then the clues. */
    public List<Fact> all() {
        return Stream.<Fact>concat(leftOverBy(Integer.MAX_VALUE).stream(), ofClues.stream())
                .toList();
    }

    BoardContext context() {
        return context;
    }

    List<ClueFact> ofClues() {
        return ofClues;
    }

    public List<ClueFact> at(int cell) {
        return byCell.get(cell);
    }

    /** Returns the sums that blocks of up to so many houses leave over, and perhaps more, with the fewest cells first. */
    List<BlockFact> leftOverBy(int houses) {
        List<Blocks.Block> blocks = parts.isEmpty() ? List.of() : Blocks.of(board.geometry());
        if (!board.emptyCells().equals(examinedWith)) {
            examinedWith = board.emptyCells();
            leftovers.setOpen(examinedWith);
            blocksExamined = 0;
            found.clear();
        }
        int before = blocksExamined;
        while (blocksExamined < blocks.size()
                && blocks.get(blocksExamined).houses().size() <= houses) {
            Blocks.Block block = blocks.get(blocksExamined++);
            leftovers.examine(
                    block.cells(),
                    left -> found.putIfAbsent(
                            List.of(left.added(), left.subtracted()), new BlockFact(board, block, left)));
        }
        if (blocksExamined > before) {
            foundInOrder = found.values().stream()
                    .sorted(Comparator.comparingInt(sum -> sum.left().cellCount()))
                    .toList();
        }
        return foundInOrder;
    }

    /** Returns the clues whose sums were taken away. */
    List<Clue> cluesOf(LeftoverSums.Leftover left) {
        return left.taken().stream().map(part -> parts.get(part).clue()).toList();
    }

    /** The same cells always have the same total, so their ways are kept however they come to be left over. */
    WaysToFill sumOf(CellSet added, CellSet subtracted, int total) {
        return waysOfSums.computeIfAbsent(
                List.of(added, subtracted),
                cells -> new WaysToFill(board, context, new Sum(added, subtracted, total, context), scratch));
    }
}
