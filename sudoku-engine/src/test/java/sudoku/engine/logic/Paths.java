package sudoku.engine.logic;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import sudoku.api.Variant;
import sudoku.engine.generate.Generated;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

/** Seeded puzzles that between them use every technique on every kind of layout, and a way to walk through one. */
final class Paths {
    static final List<Generated> PUZZLES = puzzles();

    /** Finding the steps is most of what the tests that read them cost, so it is done once. */
    private static final IdentityHashMap<Generated, List<Step>> STEPS = new IdentityHashMap<>();

    private Paths() {}

    /** Shows each step of one of {@link #PUZZLES} with the board before it. */
    static void replay(Generated generated, BiConsumer<Board, Step> visitor) {
        Board board = Board.of(generated.puzzle());
        for (Step step : STEPS.computeIfAbsent(generated, Paths::stepsOf)) {
            visitor.accept(board, step);
            board.apply(step);
        }
    }

    private static List<Step> stepsOf(Generated generated) {
        List<Step> steps = new ArrayList<>();
        walk(generated.puzzle(), (board, step) -> steps.add(step));
        return steps;
    }

    /** Shows each step with the board before it, and tells whether the steps finish the puzzle. */
    static boolean walk(Puzzle puzzle, BiConsumer<Board, Step> visitor) {
        return walk(puzzle, Ladder::nextStep, visitor);
    }

    static boolean walkGraded(Puzzle puzzle, BiConsumer<Board, Step> visitor) {
        return walk(puzzle, Ladder::nextGradedStep, visitor);
    }

    private static boolean walk(
            Puzzle puzzle, Function<Board, Optional<Step>> ladder, BiConsumer<Board, Step> visitor) {
        Board board = Board.of(puzzle);
        while (!board.isFull()) {
            Optional<Step> step = ladder.apply(board);
            if (step.isEmpty()) {
                return false;
            }
            visitor.accept(board, step.get());
            board.apply(step.get());
        }
        return true;
    }

    private static List<Generated> puzzles() {
        List<Generated> puzzles = new ArrayList<>(List.of(Generator.generate(Variants.FOUR, Level.EASY, 1)));
        for (Variant variant : Variants.withEveryLevel()) {
            for (Level level : Level.generated()) {
                puzzles.add(Generator.generate(variant, level, 1));
            }
        }
        for (Technique technique : Technique.values()) {
            Variant variant = Variants.suiting(technique);
            puzzles.add(Generator.needing(variant, technique, 1));
        }
        return List.copyOf(puzzles);
    }
}
