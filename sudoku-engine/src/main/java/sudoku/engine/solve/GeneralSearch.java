package sudoku.engine.solve;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/** The search for boards that have clues, several grids or over nine digits. It tries a candidate, and then goes on without it. */
final class GeneralSearch {
    private final ConstraintNetwork network;
    private final Guesser guesser;
    /** The candidates that are left to try at each depth. */
    private final int[][] levels;

    private final long budget;
    private final long limit;
    private final Consumer<Grid> receiver;
    private long guessesSinceSolution;
    private long found;

    private GeneralSearch(Geometry geometry, long limit, long budget, Consumer<Grid> receiver) {
        // Striking a digit from the common peers of its places in a house pays only above nine digits.
        this.network = new ConstraintNetwork(geometry, geometry.size() > 9);
        this.guesser = new Guesser(geometry, network);
        this.levels = new int[geometry.cellCount() + 1][geometry.cellCount()];
        this.budget = budget;
        this.limit = limit;
        this.receiver = receiver;
    }

    /**
     * Hands over solutions up to a limit, and returns how many there were.
     *
     * @param budget the most guesses between one solution and the next, beyond which it throws {@link GaveUpException}
     */
    static long run(Puzzle puzzle, long limit, long budget, Consumer<Grid> receiver) {
        GeneralSearch search = new GeneralSearch(puzzle.geometry(), limit, budget, receiver);
        int[] start = search.levels[0];
        Arrays.setAll(
                start, cell -> puzzle.isGiven(cell) ? Digits.of(puzzle.givens().get(cell)) : Digits.all(puzzle.size()));
        if (search.network.narrowAll(start)) {
            search.explore(0);
        }
        return search.found;
    }

    private void explore(int depth) {
        int[] candidates = levels[depth];
        while (found < limit) {
            Cancellation.check();
            Candidate guess = guesser.choose(candidates);
            if (guess == null) {
                found++;
                guessesSinceSolution = 0;
                receiver.accept(
                        Grid.of(IntStream.of(candidates).map(Digits::lowest).toArray()));
                return;
            }
            if (++guessesSinceSolution > budget) {
                throw new GaveUpException();
            }
            System.arraycopy(candidates, 0, levels[depth + 1], 0, candidates.length);
            if (survives(levels[depth + 1], guess, Digits.of(guess.digit()))) {
                explore(depth + 1);
            }
            if (!survives(candidates, guess, ~Digits.of(guess.digit()))) {
                return;
            }
        }
    }

    private boolean survives(int[] candidates, Candidate guess, int digitsKept) {
        boolean survives = network.restrict(candidates, guess.cell(), candidates[guess.cell()] & digitsKept);
        if (!survives) {
            guesser.learnFromContradiction(guess, network.blamed());
        }
        return survives;
    }
}
