package sudoku.engine.solve;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.engine.board.Digits;
import sudoku.engine.puzzle.Candidate;
import sudoku.engine.puzzle.Geometry;

/**
 * Chooses the next guess: a candidate that has been in many recent contradictions and has few alternatives, since that
 * is where a wrong guess is soonest found out. The weights were tuned on the half of the puzzles that the benchmark
 * leaves out.
 */
final class Guesser {
    /** Each contradiction counts this much more than the last, which makes old ones fade. */
    private static final double GROWTH = 1.003;

    private static final double RESCALE_ABOVE = 1e100;

    /** What a cell starts with for each house and constraint that it is in. */
    private static final double START = 3;

    // What a contradiction scores for the guess's cell, for its digit anywhere, and for the candidate itself.
    private static final double GUESSED_CELL = 1;
    private static final double GUESSED_DIGIT = 0.2;
    private static final double GUESSED_CANDIDATE = 3;

    // What it shares out among the cells that the guess settled, their digits there, and the cells in which it showed.
    private static final double FORCED_CELLS = 2;
    private static final double FORCED_CANDIDATES = 8;
    private static final double BLAMED_CELLS = 2;

    /** A score is divided by the number of the cell's candidates to this power. */
    private static final double CHOICE_POWER = 1.6;

    /** A digit with two places in a house counts as this much of a cell with two candidates. */
    private static final double TWO_PLACES = 0.8;

    private final int size;
    private final int[][] houses;
    private final double[] ofCell;
    private final double[] ofDigit;
    private final double[] ofCandidate;

    /** The highest score of each cell's candidates, by which most cells are passed over at once. */
    private final double[] bestInCell;

    /** By twice the number of a cell's candidates, plus one for a digit that has only two places in some house. */
    private final double[] shares;

    private final int[] withTwoPlaces;
    private double weight = 1;

    Guesser(Geometry geometry, ConstraintNetwork network) {
        size = geometry.size();
        houses = Arrays.copyOf(network.holders(), geometry.houses().size());
        ofCell = new double[geometry.cellCount()];
        for (int[] cells : network.holders()) {
            for (int cell : cells) {
                ofCell[cell] += START;
            }
        }
        ofDigit = new double[size];
        ofCandidate = new double[ofCell.length * size];
        bestInCell = new double[ofCell.length];
        withTwoPlaces = new int[ofCell.length];
        shares = new double[2 * size + 2];
        for (int count = 2; count <= size; count++) {
            shares[2 * count] = Math.pow(count, -CHOICE_POWER);
            shares[2 * count + 1] = Math.max(shares[2 * count], TWO_PLACES * shares[4]);
        }
    }

    /** Returns null if every cell is settled. */
    @Nullable
    Candidate choose(SearchNode node) {
        findDigitsWithTwoPlaces(node);
        double bestDigit = 0;
        for (double score : ofDigit) {
            bestDigit = score > bestDigit ? score : bestDigit;
        }
        double best = 0;
        int chosen = -1;
        for (int cell = 0; cell < ofCell.length; cell++) {
            int digits = node.candidates[cell];
            int share = 2 * Digits.count(digits);
            int paired = digits & withTwoPlaces[cell];
            if (shares[share + Integer.signum(paired)] * (ofCell[cell] + bestDigit + bestInCell[cell]) <= best) {
                continue;
            }
            for (int rest = digits; rest != 0; rest &= rest - 1) {
                int place = Integer.numberOfTrailingZeros(rest);
                double score = shares[share + (paired >> place & 1)]
                        * (ofCell[cell] + ofDigit[place] + ofCandidate[cell * size + place]);
                if (score > best) {
                    best = score;
                    chosen = cell * size + place;
                }
            }
        }
        return chosen < 0 ? null : new Candidate(chosen / size, chosen % size + 1);
    }

    void learn(Candidate guess, Contradiction contradiction) {
        score(guess.cell(), guess.digit(), GUESSED_CELL, GUESSED_CANDIDATE);
        ofDigit[guess.digit() - 1] += GUESSED_DIGIT * weight;
        int forced = contradiction.length();
        for (int i = 0; i < forced; i++) {
            score(contradiction.cellAt(i), contradiction.digitAt(i), FORCED_CELLS / forced, FORCED_CANDIDATES / forced);
        }
        for (int cell : contradiction.blamed()) {
            ofCell[cell] += BLAMED_CELLS * weight / contradiction.blamed().length;
        }
        weight *= GROWTH;
        if (weight > RESCALE_ABOVE) {
            // No score may fade to nothing, or an open cell would be taken for a settled one.
            for (double[] scores : List.of(ofCell, ofDigit, ofCandidate, bestInCell)) {
                Arrays.setAll(scores, i -> (scores[i] + 1) / weight);
            }
            weight = 1;
        }
    }

    private void score(int cell, int digit, double forCell, double forCandidate) {
        int candidate = cell * size + digit - 1;
        ofCell[cell] += forCell * weight;
        ofCandidate[candidate] += forCandidate * weight;
        bestInCell[cell] = Math.max(bestInCell[cell], ofCandidate[candidate]);
    }

    private void findDigitsWithTwoPlaces(SearchNode node) {
        Arrays.fill(withTwoPlaces, 0);
        for (int house = 0; house < houses.length; house++) {
            int digits = node.withTwoPlacesIn(house);
            for (int i = 0; digits != 0 && i < size; i++) {
                withTwoPlaces[houses[house][i]] |= digits;
            }
        }
    }
}
