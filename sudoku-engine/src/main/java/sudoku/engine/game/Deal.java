package sudoku.engine.game;

import org.jspecify.annotations.Nullable;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Symbols;
import sudoku.engine.published.Publication;
import sudoku.engine.published.Sight;
import sudoku.engine.published.StoredSolution;
import sudoku.engine.puzzle.Clash;
import sudoku.engine.puzzle.FreeBoard;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;

/**
 * All that is fixed about a game before its first move.
 *
 * @param solution for an unchecked puzzle, only the digits that its setter stored, which may be none
 */
public record Deal(
        VariantLabel variant,
        Puzzle puzzle,
        Grid solution,
        Level level,
        Mode mode,
        @Nullable String classCode,
        Publication publication) {
    public Deal {
        if (level == Level.UNCHECKED
                ? solution.cellCount() != puzzle.givens().cellCount()
                : !puzzle.isSolvedBy(solution)) {
            throw new BadInputException(Game.TEXT.message("solution.invalid"));
        }
    }

    public Deal(VariantLabel variant, Puzzle puzzle, Grid solution, Level level) {
        this(variant, puzzle, solution, level, Mode.SOLVE, null, Publication.NONE);
    }

    public static Deal unchecked(VariantLabel variant, Puzzle puzzle, Publication publication) {
        Grid stored = publication
                .solution()
                .map(StoredSolution::digits)
                .orElseGet(() -> Grid.empty(puzzle.givens().cellCount()));
        return new Deal(variant, puzzle, stored, Level.UNCHECKED, Mode.SOLVE, null, publication);
    }

    public Geometry geometry() {
        return puzzle.geometry();
    }

    public boolean isChecked() {
        return level != Level.UNCHECKED;
    }

    /** Tells whether there is a solution to compare with. With none, only the rules that we know can judge a digit. */
    public boolean hasSolution() {
        return isChecked() || publication.solution().isPresent();
    }

    /** Returns these symbols if they suit the puzzle. A rule that we lack may be about the digits' values. */
    public Symbols symbols(Symbols wanted) {
        return isChecked() && publication.fog().isEmpty() ? wanted.on(geometry().layout()) : Symbols.NUMBERS;
    }

    /** Returns the cells whose digits are not those of the solution. */
    public CellSet wrongIn(Grid digits) {
        StoredSolution right = isChecked()
                ? StoredSolution.of(solution)
                : publication.solution().orElse(null);
        return right == null
                ? Clash.cells(geometry(), digits).minus(puzzle.givens().filledCells())
                : CellSet.where(
                        digits.cellCount(), cell -> !digits.isEmpty(cell) && !right.accepts(cell, digits.get(cell)));
    }

    /** Returns the cells that need a digit, givens included. */
    public CellSet cellsToFill() {
        return hasSolution()
                ? solution.filledCells()
                : geometry()
                        .free()
                        .map(board -> FreeBoard.areaOf(board.regions()))
                        .orElseGet(geometry()::allCells);
    }

    public boolean isSolvedBy(Grid digits) {
        return digits.filledCells().containsAll(cellsToFill())
                && wrongIn(digits).isEmpty();
    }

    /** Returns what can be seen of this deal while some cells are lit. With no fog, that is all. */
    public Deal seenWith(CellSet lit) {
        return publication.fog().isEmpty() ? this : showing(Sight.of(puzzle, publication, lit));
    }

    public Deal seenAtStart() {
        return publication.fog().isEmpty() ? this : showing(Sight.atStart(puzzle, publication));
    }

    public Deal inMode(Mode other) {
        return new Deal(variant, puzzle, solution, level, other, classCode, publication);
    }

    public Deal withClassCode(String code) {
        return new Deal(variant, puzzle, solution, level, mode, code, publication);
    }

    public Deal with(VariantLabel label) {
        return new Deal(label, puzzle, solution, level, mode, classCode, publication);
    }

    public Deal with(Publication published) {
        return new Deal(variant, puzzle, solution, level, mode, classCode, published);
    }

    private Deal showing(Sight sight) {
        return new Deal(variant, sight.puzzle(), solution, level, mode, classCode, sight.publication());
    }
}
