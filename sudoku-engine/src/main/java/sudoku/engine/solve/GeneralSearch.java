package sudoku.engine.solve;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

    /** What is left to try at each depth that has been reached. */
    private final List<SearchNode> levels = new ArrayList<>();

    private final long budget;
    private final long limit;
    private final Consumer<Grid> receiver;
    private long guessesSinceSolution;
    private long found;

    private GeneralSearch(
            Geometry geometry,
            List<SearchConstraints.Entry> constraints,
            long limit,
            long budget,
            Consumer<Grid> receiver) {
        this.network = new ConstraintNetwork(geometry, constraints);
        this.guesser = new Guesser(geometry, network);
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
        return run(puzzle, SearchConstraints.of(puzzle.geometry()), limit, budget, receiver);
    }

    static long run(
            Puzzle puzzle,
            List<SearchConstraints.Entry> constraints,
            long limit,
            long budget,
            Consumer<Grid> receiver) {
        GeneralSearch search = new GeneralSearch(puzzle.geometry(), constraints, limit, budget, receiver);
        SearchNode start = search.level(0);
        Arrays.setAll(
                start.candidates,
                cell -> puzzle.isGiven(cell) ? Digits.of(puzzle.givens().get(cell)) : Digits.all(puzzle.size()));
        if (search.network.narrowAll(start)) {
            search.explore(0);
        }
        return search.found;
    }

    private void explore(int depth) {
        SearchNode node = level(depth);
        while (found < limit) {
            Cancellation.check();
            Candidate guess = guesser.choose(node);
            if (guess == null) {
                found++;
                guessesSinceSolution = 0;
                receiver.accept(Grid.of(
                        IntStream.of(node.candidates).map(Digits::lowest).toArray()));
                return;
            }
            if (++guessesSinceSolution > budget) {
                throw new GaveUpException();
            }
            SearchNode trial = level(depth + 1);
            trial.copyFrom(node);
            if (survives(trial, guess, Digits.of(guess.digit()))) {
                explore(depth + 1);
            }
            if (!survives(node, guess, ~Digits.of(guess.digit()))) {
                return;
            }
        }
    }

    private SearchNode level(int depth) {
        if (depth == levels.size()) {
            levels.add(network.blankNode());
        }
        return levels.get(depth);
    }

    private boolean survives(SearchNode node, Candidate guess, int digitsKept) {
        boolean survives = network.restrict(node, guess.cell(), digitsKept);
        if (!survives) {
            guesser.learn(guess, network.contradiction());
        }
        return survives;
    }
}
