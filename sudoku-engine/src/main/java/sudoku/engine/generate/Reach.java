package sudoku.engine.generate;

import java.util.List;
import java.util.Optional;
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
        // Only small boards lack levels, and on them it is quick to try.
        List<Level> levels = Level.offered().stream()
                .filter(each -> sample.size() > 6 || reaches(board, each))
                .toList();
        return Stream.concat(
                        levels.stream().map(PuzzleOrder::at),
                        Stream.of(Technique.values())
                                .filter(technique -> technique.canBeNeededOn(sample))
                                .map(PuzzleOrder::needing)
                                .filter(order -> levels.contains(order.level())))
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
