package sudoku.engine.generate;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import sudoku.api.Variant;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Level;

/** The levels and techniques that can be asked of a variant. Finding out takes a few puzzles. */
public final class Reach {
    private Reach() {}

    public static Optional<Variant> firstNeeding(Technique technique, List<Variant> variants) {
        return variants.stream()
                .filter(variant -> of(variant).contains(PuzzleOrder.needing(technique)))
                .findFirst();
    }

    public static List<PuzzleOrder> of(Variant board) {
        Geometry sample = Generator.generate(board, Level.EASY, 0).puzzle().geometry();
        List<Level> levels = levelsOf(board);
        return Stream.concat(
                        levels.stream().map(PuzzleOrder::at),
                        Stream.of(Technique.values())
                                .filter(technique -> technique.canBeNeededOn(sample))
                                .map(PuzzleOrder::needing)
                                .filter(order -> levels.contains(order.level())))
                .toList();
    }

    public static List<Level> levelsOf(Variant board) {
        // Only small boards lack levels, and on them it is quick to try.
        boolean small = board.layout(new Random(0)).size() <= 6;
        return Level.offered().stream()
                .filter(level -> !small || reaches(board, level))
                .toList();
    }

    private static boolean reaches(Variant board, Level wanted) {
        try {
            return Generator.generate(board, wanted, 0).level() == wanted;
        } catch (CannotGenerateException outOfReach) {
            return false;
        }
    }
}
