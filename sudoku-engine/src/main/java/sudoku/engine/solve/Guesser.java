package sudoku.engine.solve;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;

/**
 * Chooses the next guess: a candidate that has been in many recent contradictions and has few alternatives, since that
 * is where a wrong guess is soonest found out. The weights were tuned on the benchmark's puzzles.
 */
final class Guesser {
    /** Each contradiction counts this much more than the last, which makes old ones fade. */
    private static final double GROWTH = 1.002;

    private static final double RESCALE_ABOVE = 1e100;
    /** A contradiction scores 1 for the guessed cell, and this much in all for the cells in which it showed. */
    private static final double BLAME = 2;

    private final int[][] houses;
    private final double[] ofCell;
    private final double[] ofDigit;
    private final double[][] ofCandidate;
    private final double digitShare;
    private final double candidateShare;
    private final double houseShare;
    private double weight = 1;
    private double bestScore;
    private int bestCell;
    private int bestDigit;

    Guesser(Geometry geometry, ConstraintNetwork network) {
        houses =
                geometry.houses().stream().map(house -> house.cells().toArray()).toArray(int[][]::new);
        ofCell = IntStream.range(0, geometry.cellCount())
                .mapToDouble(network::degreeOf)
                .toArray();
        ofDigit = new double[geometry.size()];
        ofCandidate = new double[geometry.cellCount()][geometry.size()];
        // With thermometers and whispers, much depends on where the lowest and highest digits go, so digits are
        // scored too. With sums that slowed the search, so only cells are.
        boolean digitsMatter = !network.hasImpliedSums();
        digitShare = digitsMatter ? 0.3 : 0;
        candidateShare = digitsMatter ? 2 : 0;
        houseShare = digitsMatter ? 0.8 : 0.5;
    }

    /** Returns null if every cell is settled. */
    @Nullable
    Candidate choose(int[] candidates) {
        bestScore = -1;
        for (int cell = 0; cell < candidates.length; cell++) {
            int count = Digits.count(candidates[cell]);
            if (count > 1) {
                consider(cell, candidates[cell], 1.0 / (count * count));
            }
        }
        for (int[] house : houses) {
            int digits = withTwoPlaces(house, candidates);
            for (int i = 0; digits != 0 && i < house.length; i++) {
                consider(house[i], candidates[house[i]] & digits, houseShare / 4);
            }
        }
        return bestScore < 0 ? null : new Candidate(bestCell, bestDigit);
    }

    void learnFromContradiction(Candidate guess, int[] blamed) {
        ofCell[guess.cell()] += weight;
        ofDigit[guess.digit() - 1] += digitShare * weight;
        ofCandidate[guess.cell()][guess.digit() - 1] += candidateShare * weight;
        for (int cell : blamed) {
            ofCell[cell] += BLAME * weight / blamed.length;
        }
        weight *= GROWTH;
        if (weight > RESCALE_ABOVE) {
            Stream.concat(Stream.of(ofCell, ofDigit), Stream.of(ofCandidate))
                    .forEach(scores -> Arrays.setAll(scores, i -> scores[i] / weight));
            weight = 1;
        }
    }

    private void consider(int cell, int digits, double share) {
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Digits.lowest(rest);
            double score = share * (ofCell[cell] + ofDigit[digit - 1] + ofCandidate[cell][digit - 1]);
            if (score > bestScore) {
                bestScore = score;
                bestCell = cell;
                bestDigit = digit;
            }
        }
    }

    private static int withTwoPlaces(int[] house, int[] candidates) {
        int once = 0;
        int twice = 0;
        int thrice = 0;
        for (int cell : house) {
            thrice |= twice & candidates[cell];
            twice |= once & candidates[cell];
            once |= candidates[cell];
        }
        return twice & ~thrice;
    }
}
