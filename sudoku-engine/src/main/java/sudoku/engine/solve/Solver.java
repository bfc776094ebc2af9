package sudoku.engine.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sudoku.engine.puzzle.BrokenClue;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;

/**
 * Solves any puzzle on any layout. Interrupting the thread ends a search with a {@code CancellationException}, and one
 * with clues may end with a {@link GaveUpException}.
 */
public final class Solver {
    /** Guesses without a new solution before Sat4j takes over. The hardest known classic puzzles need far fewer. */
    private static final int BUDGET = 40_000;

    /** Guesses without a new solution before a search with clues gives up. */
    private static final long BUDGET_WITH_CLUES = 5_000_000;

    private static final long SHORT_BUDGET = 500;

    /** With so few empty cells, preparing the constraints takes longer than the short search that it would help. */
    private static final int FEW_EMPTY_CELLS = 36;

    private final Puzzle puzzle;
    private final long limit;
    private final Consumer<Grid> receiver;
    private final Search search;
    private long count;

    private Solver(Puzzle puzzle, long limit, Consumer<Grid> receiver) {
        this.puzzle = puzzle;
        this.limit = limit;
        this.receiver = receiver;
        this.search = new Search(puzzle.geometry());
    }

    public static Verdict solve(Puzzle puzzle) {
        List<Grid> found = new ArrayList<>(2);
        forEachSolution(puzzle, 2, found::add);
        return switch (found.size()) {
            case 0 ->
                new Verdict.None(
                        Clash.first(puzzle.geometry(), puzzle.givens()),
                        BrokenClue.all(puzzle.geometry(), puzzle.givens()).stream()
                                .findFirst());
            case 1 -> new Verdict.Unique(found.get(0));
            default -> new Verdict.Several(found.get(0), found.get(1));
        };
    }

    /** Tells whether a short search finds two solutions. If it does not, there may still be. */
    public static boolean isPlainlyAmbiguous(Puzzle puzzle) {
        try {
            return (puzzle.geometry().isSmallAndPlain()
                            ? forEachSolution(puzzle, 2, found -> {})
                            : GeneralSearch.run(puzzle, forAShortSearch(puzzle), 2, SHORT_BUDGET, found -> {}))
                    > 1;
        } catch (GaveUpException undecided) {
            return false;
        }
    }

    private static List<SearchConstraints.Entry> forAShortSearch(Puzzle puzzle) {
        return puzzle.givens().cellsWith(0).size() <= FEW_EMPTY_CELLS
                ? SearchConstraints.plain(puzzle.geometry())
                : SearchConstraints.of(puzzle.geometry());
    }

    /** Hands over distinct solutions as they are found, up to the limit, and returns how many there were. */
    public static long forEachSolution(Puzzle puzzle, long limit, Consumer<Grid> receiver) {
        return !puzzle.geometry().isSmallAndPlain()
                ? GeneralSearch.run(puzzle, limit, generalBudget(puzzle), receiver)
                : forEachSolution(puzzle, limit, BUDGET, receiver);
    }

    /** A guess takes longer on a large board, so the budget shrinks to keep the wait about the same. */
    private static long generalBudget(Puzzle puzzle) {
        double times = Math.max(1, puzzle.geometry().cellCount() / 81.0);
        return (long) (BUDGET_WITH_CLUES / (times * times * (puzzle.size() > 16 ? 2 : 1)));
    }

    static long forEachSolution(Puzzle puzzle, long limit, int budget, Consumer<Grid> receiver) {
        Solver solver = new Solver(puzzle, limit, receiver);
        if (!solver.backtrack(budget)) {
            solver.finishWithSat();
        }
        return solver.count;
    }

    /** Returns false if the budget ran out first. */
    private boolean backtrack(int budget) {
        search.start(puzzle.givens().toArray());
        while (count < limit) {
            Cancellation.check();
            Search.Outcome outcome = search.next(budget);
            if (outcome != Search.Outcome.FOUND) {
                return outcome == Search.Outcome.EXHAUSTED;
            }
            deliver(search.solution());
        }
        return true;
    }

    private void finishWithSat() {
        int[] notGiven = IntStream.rangeClosed(1, puzzle.size())
                .filter(digit -> puzzle.givens().cellsWith(digit).isEmpty())
                .toArray();
        SatSearch sat = new SatSearch(puzzle);
        while (count < limit) {
            Optional<int[]> solution = sat.next();
            if (solution.isEmpty()) {
                return;
            }
            deliverRenamings(solution.get(), notGiven, 0);
        }
    }

    /** Digits that are given nowhere can trade places, and each trade is another solution. */
    private void deliverRenamings(int[] solution, int[] digits, int settled) {
        if (settled == digits.length) {
            Cancellation.check();
            if (search.isStillAhead(solution)) {
                deliver(solution);
            }
        }
        for (int i = settled; i < digits.length && count < limit; i++) {
            deliverRenamings(traded(solution, digits[settled], digits[i]), digits, settled + 1);
        }
    }

    private static int[] traded(int[] solution, int one, int other) {
        return IntStream.of(solution)
                .map(digit -> digit == one ? other : digit == other ? one : digit)
                .toArray();
    }

    private void deliver(int[] solution) {
        count++;
        receiver.accept(Grid.of(solution));
    }
}
