package sudoku.formats.raw;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import sudoku.engine.board.Digits;
import sudoku.formats.scan.Marks;

/** Boards that come together in one link or object, where one may be another's solution, position or regions. */
public final class Companions {
    /** Beyond so many, they are a collection. */
    private static final int MOST = 6;

    private Companions() {}

    /** Returns the puzzles among them, in their order, each with what belongs to it. */
    public static List<RawPuzzle> merge(List<RawPuzzle> boards) {
        if (boards.size() > MOST) {
            return boards;
        }
        List<RawPuzzle> left = new ArrayList<>(boards);
        for (RawPuzzle puzzle : boards.stream()
                .sorted(Comparator.comparing(
                        board -> board.givens().replace(".", "").length()))
                .toList()) {
            if (left.contains(puzzle) && !isMap(puzzle)) {
                left.removeIf(other -> !other.equals(puzzle) && joins(puzzle, other));
            }
        }
        return Overlaps.joinedIfTheyOverlap(left);
    }

    private static boolean joins(RawPuzzle puzzle, RawPuzzle other) {
        if (isMap(other) && !puzzle.hasRegions() && other.size() == puzzle.size()) {
            puzzle.withRegions(new RegionMap(other.line(), labelsOf(other)));
            return true;
        }
        boolean continues = !other.hasRules() && !other.hasRegions() && puzzle.continuesIn(other);
        if (continues && other.isFull() && !puzzle.isFull()) {
            puzzle.withSolution(other.givens().chars().map(Digits::read).toArray());
        }
        return continues;
    }

    private static boolean isMap(RawPuzzle board) {
        return board.size() > 0 && Marks.areRegions(labelsOf(board), board.size());
    }

    /** Regions are often numbered from 0, which was read as an empty cell. */
    private static String labelsOf(RawPuzzle board) {
        return board.givens().replace('.', '0');
    }
}
