package sudoku.engine.solve;

import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;

/**
 * Fills any empty board at random. Seeds depend on every choice that it makes, so it shares no tuning with {@link
 * GeneralSearch}.
 */
public final class RandomFill {
    private final FillNetwork network;
    private final Geometry geometry;
    private final Random random;
    private int guessesLeft;
    private Optional<Grid> filling = Optional.empty();

    public RandomFill(Geometry geometry, Random random) {
        this.network = new FillNetwork(geometry);
        this.geometry = geometry;
        this.random = random;
    }

    /** Makes one try, of at most so many guesses beyond one for each cell. */
    public Search.Outcome attempt(int spareGuesses) {
        guessesLeft = geometry.cellCount() + spareGuesses;
        int[] candidates = new int[geometry.cellCount()];
        Arrays.fill(candidates, Digits.all(geometry.size()));
        filling = network.narrowAll(candidates) ? complete(candidates) : Optional.empty();
        return filling.isPresent()
                ? Search.Outcome.FOUND
                : guessesLeft < 0 ? Search.Outcome.OUT_OF_BUDGET : Search.Outcome.EXHAUSTED;
    }

    /** Returns what the latest try found. */
    public Grid filling() {
        return filling.orElseThrow();
    }

    private Optional<Grid> complete(int[] candidates) {
        for (int cell = withFewest(candidates); cell >= 0; cell = withFewest(candidates)) {
            Cancellation.check();
            if (--guessesLeft < 0) {
                return Optional.empty();
            }
            int digit = anyOf(candidates[cell]);
            int[] trial = candidates.clone();
            Optional<Grid> found = network.restrict(trial, cell, digit) ? complete(trial) : Optional.empty();
            if (found.isPresent() || !network.restrict(candidates, cell, candidates[cell] & ~digit)) {
                return found;
            }
        }
        return Optional.of(Grid.of(IntStream.of(candidates).map(Digits::lowest).toArray()));
    }

    private static int withFewest(int[] candidates) {
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < candidates.length && fewest > 2; cell++) {
            int count = Digits.count(candidates[cell]);
            if (count > 1 && count < fewest) {
                best = cell;
                fewest = count;
            }
        }
        return best;
    }

    private int anyOf(int digits) {
        int rest = digits;
        for (int skipped = random.nextInt(Digits.count(digits)); skipped > 0; skipped--) {
            rest &= rest - 1;
        }
        return Integer.lowestOneBit(rest);
    }
}
