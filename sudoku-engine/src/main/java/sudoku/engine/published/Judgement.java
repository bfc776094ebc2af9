package sudoku.engine.published;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.api.Figure;
import sudoku.api.Layout;
import sudoku.engine.board.Marking;
import sudoku.engine.puzzle.FreeBoard;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.GaveUpException;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;
import sudoku.engine.text.BadInputException;

/**
 * A published puzzle as it can be played, and whether it is checked: whether the rules that we know give it exactly one
 * solution, which agrees with any stored one.
 *
 * @param puzzle the one that was judged; or, where its rules cannot mean what they usually do, one with fewer rules
 * @param publication that of the puzzle, with the figures of any rules that were given up
 */
public record Judgement(Puzzle puzzle, Publication publication, Verdict verdict) {
    /** Slow. Throws a {@link BadInputException} if the stored solution is plainly wrong, or the search gives up. */
    public static Judgement of(Puzzle puzzle, Publication publication) {
        if (puzzle.geometry().free().isPresent()) {
            return unchecked(puzzle, publication);
        }
        Optional<StoredSolution> stored = publication.solution();
        if (stored.isPresent() && stored.get().with(puzzle.givens()).breaks(puzzle.geometry())) {
            return withFewerRules(puzzle, publication);
        }
        Verdict verdict;
        try {
            verdict = Solver.solve(puzzle);
        } catch (GaveUpException undecided) {
            if (!publication.mayHoldRules()) {
                throw undecided;
            }
            return unchecked(puzzle, publication);
        }
        if (verdict instanceof Verdict.Unique unique) {
            return stored.isEmpty() || stored.get().accepts(unique.solution())
                    ? new Judgement(puzzle, publication, verdict)
                    : withFewerRules(puzzle, publication);
        }
        if (!publication.mayHoldRules()) {
            return new Judgement(puzzle, publication, verdict);
        }
        // With no solution to bear the clues out, words may have given them any meaning.
        boolean inDoubt = stored.isEmpty()
                && publication.hasRulesInWords()
                && puzzle.geometry().hasClues();
        return verdict instanceof Verdict.None || inDoubt
                ? withFewerRules(puzzle, publication)
                : unchecked(puzzle, publication);
    }

    public boolean isPlayable() {
        return verdict instanceof Verdict.Unique || verdict instanceof Verdict.Unchecked;
    }

    /** Returns the figures of a board's clues and houses, for a drawing that takes their place. */
    public static List<Figure> figuresOf(List<Marking> markings) {
        return markings.stream().flatMap(marking -> marking.figures().stream()).toList();
    }

    private static Judgement unchecked(Puzzle puzzle, Publication publication) {
        return new Judgement(
                puzzle,
                publication.with(publication.solution().map(stored -> stored.with(puzzle.givens()))),
                new Verdict.Unchecked(publication.whyUnchecked(puzzle.geometry())));
    }

    /**
     * Some rule may mean something else here, and nothing tells which. So all the clues become a drawing, and if that
     * is not enough, the extra houses too, and then whichever of rows, columns and regions do not hold.
     */
    private static Judgement withFewerRules(Puzzle puzzle, Publication publication) {
        if (!publication.mayHoldRules()) {
            throw new BadInputException(Publication.TEXT.message("solution.wrong"));
        }
        Geometry whole = puzzle.geometry();
        Optional<StoredSolution> stored = publication.solution().map(solution -> solution.with(puzzle.givens()));
        Predicate<Geometry> holds = fewer -> stored.map(solution -> !solution.breaks(fewer))
                .orElseGet(() -> !(Solver.solve(new Puzzle(fewer, puzzle.givens())) instanceof Verdict.None));
        Geometry kept = Stream.of(
                        whole.withoutClues(), Geometry.of(plain(whole.layout()).build()))
                .filter(holds)
                .findFirst()
                .orElseGet(() -> asFreeBoard(
                        whole, stored.map(StoredSolution::digits).orElse(puzzle.givens()), stored.isPresent()));
        List<Marking> givenUp = whole.markings().stream()
                .filter(marking -> !kept.markings().contains(marking))
                .toList();
        Publication drawn = publication.over(figuresOf(givenUp));
        return unchecked(new Puzzle(kept, puzzle.givens()), drawn);
    }

    /** Starts a layout with the grids and the regions of another, and nothing else. */
    static Layout.Builder plain(Layout layout) {
        Layout.Builder builder = Layout.builder(layout.size());
        layout.grids().forEach(builder::gridAt);
        return builder.regions(layout::regionOf);
    }

    private static Geometry asFreeBoard(Geometry board, Grid evidence, boolean hasLines) {
        if (board.gridCount() > 1) {
            throw new BadInputException(Publication.TEXT.message("solution.wrong"));
        }
        List<Integer> regions =
                board.allCells().stream().mapToObj(board::regionOf).toList();
        return Geometry.of(FreeBoard.fitting(board.shape(), regions, hasLines, List.of(), evidence));
    }
}
