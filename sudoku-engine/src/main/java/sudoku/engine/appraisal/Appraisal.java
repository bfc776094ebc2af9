package sudoku.engine.appraisal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Step;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;
import sudoku.engine.solve.Verdict;

/** What a setter wants to know of a puzzle. Each answer may take long, and ends when its thread is interrupted. */
public record Appraisal(Puzzle puzzle) {
    /**
     * How far logic gets.
     *
     * @param digits the givens and all that the steps placed
     * @param candidates for each cell, what the steps left
     */
    public record Progress(int steps, Optional<Technique> hardest, Grid digits, List<Integer> candidates) {}

    /** What a puzzle could do without, each by itself. */
    public record Spare(CellSet givens, List<Clue> clues) {}

    /** Counts the solutions, up to a limit. */
    public long solutions(int most) {
        return Solver.forEachSolution(puzzle, most, solution -> {});
    }

    /** Returns for each cell the digits that it has in some solution. */
    public int[] trueCandidates() {
        int[] found = new int[puzzle.givens().cellCount()];
        Consumer<Grid> note = solution -> Arrays.setAll(found, cell -> found[cell] | Digits.of(solution.get(cell)));
        if (Solver.forEachSolution(puzzle, 2, note) < 2) {
            return found;
        }
        Board start = Board.of(puzzle);
        for (int cell : puzzle.givens().cellsWith(0)) {
            for (int digit : Digits.toList(start.candidatesAt(cell))) {
                if (!Digits.contains(found[cell], digit)) {
                    Solver.forEachSolution(
                            new Puzzle(puzzle.geometry(), puzzle.givens().with(cell, digit)), 1, note);
                }
            }
        }
        return found;
    }

    /** Uses only the graded techniques, since some of the others assume that there is one solution. */
    public Progress logic() {
        Board board = Board.of(puzzle);
        List<Technique> used = new ArrayList<>();
        while (!board.isFull()) {
            Optional<Step> step = Ladder.nextGradedStep(board);
            if (step.isEmpty()) {
                break;
            }
            used.add(step.get().technique());
            board.apply(step.get());
        }
        return new Progress(
                used.size(),
                used.stream().max(Comparator.naturalOrder()),
                board.digits(),
                IntStream.range(0, board.cellCount())
                        .mapToObj(board::candidatesAt)
                        .toList());
    }

    /** Returns the givens and the clues without which this would still be the one solution. */
    public Spare spare(Grid solution) {
        Geometry geometry = puzzle.geometry();
        List<Clue> all = geometry.layout().clues();
        Predicate<Puzzle> holds = fewer -> Solver.solve(fewer).equals(new Verdict.Unique(solution));
        return new Spare(
                CellSet.where(
                        geometry.cellCount(),
                        cell -> puzzle.isGiven(cell)
                                && holds.test(
                                        new Puzzle(geometry, puzzle.givens().with(cell, 0)))),
                all.stream()
                        .filter(clue -> holds.test(new Puzzle(
                                geometry.withClues(all.stream()
                                        .filter(other -> !other.equals(clue))
                                        .toList()),
                                puzzle.givens())))
                        .toList());
    }
}
