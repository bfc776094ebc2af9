package sudoku.engine.generate;

import java.util.Optional;
import java.util.Random;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;

/** The stretch of the ladder, within one level, where a puzzle's hardest technique should lie. */
record TechniqueRange(Technique floor, Technique ceiling) {
    /** How many added givens may turn out to give too much away before a puzzle is dropped. */
    private static final int MOST_OVERSHOOTS = 6;

    /** Spelt out, since a technique that joins a level must not change what its seeds give. */
    static TechniqueRange at(Level level) {
        return switch (level) {
            case BEGINNER -> new TechniqueRange(Technique.HIDDEN_SINGLE, Technique.HIDDEN_SINGLE);
            case EASY -> new TechniqueRange(Technique.HIDDEN_SINGLE, Technique.HOUSE_SUM);
            case MEDIUM -> new TechniqueRange(Technique.INTERSECTION, Technique.HIDDEN_QUAD);
            case HARD -> new TechniqueRange(Technique.LAW_OF_LEFTOVERS, Technique.JELLYFISH);
            case EXPERT -> new TechniqueRange(Technique.ALTERNATING_CHAIN, Technique.FORCING_CHAIN);
            case EXTREME, UNCHECKED -> throw new CannotGenerateException(Generator.TEXT.message("extreme"), false);
        };
    }

    boolean isOneTechnique() {
        return floor == ceiling;
    }

    Level level() {
        return ceiling.level();
    }

    /** Tells whether a puzzle can be finished, and its hardest technique lies here. */
    boolean holds(Puzzle puzzle) {
        Board board = Board.of(puzzle);
        Optional<Technique> hardest = Ladder.climb(board, ceiling);
        return board.isFull() && hardest.isPresent() && hardest.get().compareTo(floor) >= 0;
    }

    /** Returns the puzzle if it is on target. One that is too hard gets givens back, where it sticks, until it is. */
    Optional<Puzzle> fit(Puzzle dug, Grid solution, Random random) {
        Puzzle tooHard = dug;
        Puzzle tried = dug;
        int[] stuckCells = {};
        int overshoots = 0;
        while (true) {
            Board board = Board.of(tried);
            Optional<Technique> hardest = Ladder.climb(board, ceiling);
            if (!board.isFull()) {
                tooHard = tried;
                stuckCells = board.digits().cellsWith(0).toArray();
            } else if (hardest.isPresent() && hardest.get().compareTo(floor) >= 0) {
                return Optional.of(tried);
            } else if (stuckCells.length == 0 || ++overshoots > MOST_OVERSHOOTS) {
                return Optional.empty();
            }
            int cell = stuckCells[random.nextInt(stuckCells.length)];
            tried = new Puzzle(dug.geometry(), tooHard.givens().with(cell, solution.get(cell)));
        }
    }
}
