package sudoku.engine.logic.clues;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.constraint.Sum;
import sudoku.engine.logic.core.Board;
import sudoku.engine.puzzle.Blocks;

/** Takes the known sums and the placed digits from the total of each block of houses, and sees what few cells are left. */
final class LeftoverSearch {
    private static final int MOST_CELLS = 5;
    private static final Choice[] CHOICES = Choice.values();

    private final Board board;
    private final List<Blocks.Block> blocks;
    private final List<Part> parts = new ArrayList<>();
    private final Map<List<CellSet>, LeftoverSum> found = new LinkedHashMap<>();

    /** For each part, the earlier ones that share a cell with it. */
    private final int[][] overlapping;

    private final int[] openCounts;
    private final int[] insideCounts;
    private final int[] touching;
    private final boolean[] isTaken;

    private int blocksExamined;
    private List<LeftoverSum> sums = List.of();
    private CellSet searchedWith = CellSet.EMPTY;

    /** A clue whose digits have a known sum. */
    record Part(Clue clue, CellSet cells, int total) {}

    /** Which sums to take away, by how many of their open cells lie inside the block and outside it. */
    private enum Choice {
        WHOLLY_INSIDE,
        PARTLY_INSIDE,
        MOSTLY_INSIDE;

        boolean takes(int inside, int outside) {
            return switch (this) {
                case WHOLLY_INSIDE -> outside == 0;
                case PARTLY_INSIDE -> true;
                case MOSTLY_INSIDE -> inside > outside;
            };
        }
    }

    LeftoverSearch(Board board, List<CluePremise> premises) {
        this.board = board;
        for (CluePremise premise : premises) {
            if (premise.condition().constraint() instanceof Sum sum
                    && sum.subtracted().isEmpty()) {
                parts.add(new Part(premise.clue(), sum.added(), sum.total()));
            }
        }
        blocks = parts.isEmpty() ? List.of() : Blocks.of(board.geometry());
        overlapping = new int[parts.size()][];
        Arrays.setAll(
                overlapping,
                part -> IntStream.range(0, part)
                        .filter(other -> parts.get(other)
                                .cells()
                                .intersects(parts.get(part).cells()))
                        .toArray());
        openCounts = new int[parts.size()];
        insideCounts = new int[parts.size()];
        touching = new int[parts.size()];
        isTaken = new boolean[parts.size()];
    }

    /** Returns at least the sums of blocks of so many houses. Small blocks are asked for most, and cost least. */
    List<LeftoverSum> sums(int houses) {
        CellSet empty = board.emptyCells();
        if (!empty.equals(searchedWith)) {
            searchedWith = empty;
            blocksExamined = 0;
            found.clear();
            Arrays.setAll(openCounts, part -> parts.get(part).cells().countIn(empty));
        }
        int before = blocksExamined;
        while (blocksExamined < blocks.size()
                && blocks.get(blocksExamined).houses().size() <= houses) {
            examine(blocks.get(blocksExamined++), empty);
        }
        if (blocksExamined > before) {
            sums = found.values().stream()
                    .sorted(Comparator.comparingInt(LeftoverSum::cellCount))
                    .toList();
        }
        return sums;
    }

    /** Counts first, since most blocks leave too many cells. */
    private void examine(Blocks.Block block, CellSet empty) {
        CellSet open = block.cells().and(empty);
        int touchingCount = 0;
        for (int part = 0; part < parts.size(); part++) {
            insideCounts[part] =
                    openCounts[part] == 0 ? 0 : parts.get(part).cells().countIn(open);
            touching[touchingCount] = part;
            touchingCount += Integer.signum(insideCounts[part]);
        }
        for (Choice choice : CHOICES) {
            Arrays.fill(isTaken, false);
            boolean tookAny = false;
            int left = open.size();
            for (int i = 0; i < touchingCount; i++) {
                int part = touching[i];
                int outside = openCounts[part] - insideCounts[part];
                if (choice.takes(insideCounts[part], outside) && !isAnyTaken(overlapping[part])) {
                    isTaken[part] = true;
                    tookAny = true;
                    left += outside - insideCounts[part];
                }
            }
            if (tookAny && left > 0 && left <= MOST_CELLS) {
                keep(block, open, empty);
            }
        }
    }

    private boolean isAnyTaken(int[] some) {
        for (int part : some) {
            if (isTaken[part]) {
                return true;
            }
        }
        return false;
    }

    private void keep(Blocks.Block block, CellSet open, CellSet empty) {
        List<Part> taken = new ArrayList<>();
        CellSet covered = CellSet.EMPTY;
        for (int part = 0; part < parts.size(); part++) {
            if (isTaken[part]) {
                taken.add(parts.get(part));
                covered = covered.or(parts.get(part).cells());
            }
        }
        LeftoverSum sum = new LeftoverSum(
                board,
                block,
                taken,
                covered,
                open.minus(covered),
                covered.and(empty).minus(open));
        found.putIfAbsent(List.of(sum.added(), sum.subtracted()), sum);
    }
}
