package sudoku.engine.generate;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.api.Clue;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.clue.Clues;
import sudoku.engine.generate.Filler.Filled;
import sudoku.engine.logic.Ladder;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.solve.Solver;

/**
 * Takes givens and droppable clues from a full board for as long as the techniques of a level can win them back. What
 * logic finishes has one solution, so this needs no search, and works on any board.
 */
final class LogicDigger {
    private static final int BEGINNER_PERCENT_GIVEN = 60;
    private static final int EASY_PERCENT_GIVEN_WITH_CLUES = 22;
    private static final int EASY_PERCENT_GIVEN_ON_LARGE_BOARDS = 48;

    private final Grid solution;
    private final TechniqueRange range;
    private final boolean symmetric;
    private final boolean forBeginners;
    private final boolean cluesHaveCases;
    private final Random random;
    private Puzzle puzzle;
    private @Nullable Board latestBoard;

    LogicDigger(Filled filled, PuzzleOrder order, Random random) {
        this.solution = filled.solution();
        this.puzzle = new Puzzle(filled.geometry(), solution);
        this.range = order.range();
        this.symmetric = order.symmetric();
        this.forBeginners = order.level() == Level.BEGINNER;
        this.random = random;
        this.cluesHaveCases = range.level() == Level.HARD && Technique.CLUE_CASES.canBeNeededOn(filled.geometry());
    }

    /** Returns a puzzle whose hardest technique lies in the range, if this board gives one. */
    Optional<Puzzle> dig() {
        Geometry geometry = puzzle.geometry();
        if (range.level() == Level.EASY) {
            int[] order = Shuffle.of(removableCells(), random);
            emptyWhile(order, range.ceiling(), easyGivens(geometry));
        } else if (sumsCover(geometry)) {
            return isHardEnough(tryInstead(without(geometry.allCells()), geometry.allCells(), range.ceiling()))
                    ? Optional.of(puzzle)
                    : Optional.empty();
        } else {
            emptyWhile(
                    Shuffle.of(removableCells(), random),
                    TechniqueRange.at(Level.EASY).ceiling(),
                    0);
            if (!digUntilHardEnough()) {
                return Optional.empty();
            }
        }
        dropCluesBetweenGivens();
        return range.holds(puzzle) ? Optional.of(puzzle) : Optional.empty();
    }

    private int easyGivens(Geometry geometry) {
        if (forBeginners) {
            return (geometry.cellCount() * BEGINNER_PERCENT_GIVEN + 99) / 100;
        }
        if (geometry.isSmallAndPlain()) {
            return Digger.easyGivens(geometry.cellCount());
        }
        return geometry.cellCount()
                * (geometry.hasClues() ? EASY_PERCENT_GIVEN_WITH_CLUES : EASY_PERCENT_GIVEN_ON_LARGE_BOARDS)
                / 100;
    }

    /** Where sums cover the board, as in a killer, players expect no givens. */
    private static boolean sumsCover(Geometry geometry) {
        CellSet covered = CellSet.EMPTY;
        for (Clue clue : geometry.layout().clues()) {
            if (Clues.isSumOfDifferentDigits(clue)) {
                covered = covered.or(CellSet.of(geometry.shape().indicesOf(clue.cells())));
            }
        }
        return covered.size() == geometry.cellCount();
    }

    /** Returns the givens, and of two that go together only the first. */
    private int[] removableCells() {
        return puzzle.givens().filledCells().stream()
                .filter(cell -> withPartner(cell).first() == cell)
                .toArray();
    }

    private CellSet withPartner(int cell) {
        int opposite = puzzle.geometry().shape().opposite(cell);
        return symmetric && opposite != BoardShape.NO_CELL ? CellSet.of(cell, opposite) : CellSet.of(cell);
    }

    /** Empties cells in runs that grow while they succeed, since the first can nearly all be spared. */
    private void emptyWhile(int[] order, Technique ceiling, int fewestGivens) {
        int run = order.length / 4;
        for (int next = 0; next < order.length; ) {
            int spare = (puzzle.givens().filledCells().size() - fewestGivens) / (symmetric ? 2 : 1);
            if (spare <= 0) {
                return;
            }
            run = Math.max(1, Math.min(run, Math.min(spare, order.length - next)));
            CellSet cells = CellSet.EMPTY;
            for (int i = next; i < next + run; i++) {
                cells = cells.or(withPartner(order[i]));
            }
            if (tryInstead(without(cells), cells, ceiling).isPresent()) {
                next += run;
            } else {
                next += run == 1 ? 1 : 0;
                run /= 2;
            }
        }
    }

    private boolean digUntilHardEnough() {
        int[] cells = removableCells();
        List<Clue> droppable = puzzle.geometry().layout().clues().stream()
                .filter(Clue::isDroppable)
                .toList();
        for (int pick : Shuffle.upTo(cells.length + droppable.size(), random)) {
            if (pick < cells.length
                    ? reachesRangeWithout(withPartner(cells[pick]))
                    : reachesRangeWithout(droppable.get(pick - cells.length))) {
                return true;
            }
        }
        return false;
    }

    private boolean reachesRangeWithout(CellSet givens) {
        if (range.level() != Level.HARD || symmetric || (puzzle.geometry().hasClues() && !cluesHaveCases)) {
            return isHardEnough(tryInstead(without(givens), givens, range.ceiling()));
        }
        // Without sums or pairs the hard level is narrow, and is met four times as often by giving other digits back
        // after a
        // step too far.
        Optional<Puzzle> fitted = range.fit(without(givens), solution, random);
        puzzle = fitted.orElse(puzzle);
        return fitted.isPresent();
    }

    private boolean reachesRangeWithout(Clue clue) {
        Geometry geometry = puzzle.geometry();
        CellSet concerned = clue.cells().isEmpty()
                ? geometry.allCells()
                : CellSet.of(geometry.shape().indicesOf(clue.cells()));
        return isHardEnough(without(clue::equals).flatMap(fewer -> tryInstead(fewer, concerned, range.ceiling())));
    }

    private boolean isHardEnough(Optional<Technique> needed) {
        return needed.isPresent() && needed.get().compareTo(range.floor()) >= 0;
    }

    /**
     * Takes a puzzle with less in it if logic can fill the cells concerned, from where the rest follows as it did.
     * Returns the hardest technique that this took.
     */
    private Optional<Technique> tryInstead(Puzzle sparser, CellSet concerned, Technique ceiling) {
        Board board = boardOf(sparser);
        Technique quick = ceiling.level().compareTo(Level.HARD) >= 0 ? Technique.HIDDEN_PAIR : ceiling;
        Optional<Technique> hardest = Ladder.climb(board, quick, concerned);
        // The harder techniques are slow to fail, and mostly fail because there are several solutions.
        if (quick != ceiling
                && board.emptyCells().intersects(concerned)
                && !Solver.isPlainlyAmbiguous(new Puzzle(sparser.geometry(), board.digits()))) {
            hardest = Ladder.climb(board, ceiling, concerned);
        }
        if (board.emptyCells().intersects(concerned)) {
            return Optional.empty();
        }
        puzzle = sparser;
        return hardest;
    }

    /** Reading the clues takes as long as a short climb, so a board is used again while they stay the same. */
    private Board boardOf(Puzzle tried) {
        if (latestBoard != null && latestBoard.geometry().equals(tried.geometry())) {
            latestBoard.restart(tried.givens());
        } else {
            latestBoard = Board.of(tried);
        }
        return latestBoard;
    }

    private void dropCluesBetweenGivens() {
        BoardShape shape = puzzle.geometry().shape();
        without(clue -> clue.isDroppable()
                        && !clue.cells().isEmpty()
                        && IntStream.of(shape.indicesOf(clue.cells())).allMatch(puzzle::isGiven))
                .ifPresent(tidier -> puzzle = tidier);
    }

    private Puzzle without(CellSet cells) {
        int[] digits = puzzle.givens().toArray();
        for (int cell : cells.toArray()) {
            digits[cell] = 0;
        }
        return new Puzzle(puzzle.geometry(), Grid.of(digits));
    }

    /** Returns nothing if no clue goes, or if one must stay because a rule speaks of the marks that are missing. */
    private Optional<Puzzle> without(Predicate<Clue> dropped) {
        List<Clue> all = puzzle.geometry().layout().clues();
        List<Clue> kept = all.stream().filter(dropped.negate()).toList();
        if (kept.size() == all.size()) {
            return Optional.empty();
        }
        Puzzle fewer = new Puzzle(puzzle.geometry().withClues(kept), puzzle.givens());
        boolean stillTrue = kept.stream().noneMatch(clue -> clue.cells().isEmpty()) || fewer.isSolvedBy(solution);
        return stillTrue ? Optional.of(fewer) : Optional.empty();
    }
}
