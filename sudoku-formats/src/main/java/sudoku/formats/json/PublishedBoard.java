package sudoku.formats.json;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Colour;
import sudoku.api.Spot;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.CellSet;
import sudoku.engine.board.Digits;
import sudoku.engine.line.BoardField;
import sudoku.engine.published.StoredSolution;
import sudoku.engine.puzzle.FreeBoard;
import sudoku.engine.puzzle.Grid;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.scan.Marks;

/** The cells of a published puzzle, which may or may not make a grid of ours. */
final class PublishedBoard {
    private static final double GIVEN_SIZE = 0.56;

    private final int rows;
    private final int columns;
    private final int[] givens;
    private final List<Integer> regions;
    private final Optional<StoredSolution> solution;

    /**
     * @param givens what each cell has printed in it; what is no digit of ours is drawn instead
     * @param solved for each cell its text in the stored solution, or none at all
     */
    PublishedBoard(BoardShape shape, List<String> givens, List<Integer> regions, List<String> solved, Sketch sketch) {
        this.rows = shape.rows();
        this.columns = shape.columns();
        this.regions = regions;
        this.givens = givens.stream().mapToInt(this::digitOf).toArray();
        StringBuilder marks = new StringBuilder();
        for (int cell = 0; cell < givens.size(); cell++) {
            boolean drawn = this.givens[cell] == 0 && !givens.get(cell).isBlank();
            if (drawn) {
                sketch.text(
                        Sketch.Layer.OVERLAY, Spot.of(shape.cell(cell)), givens.get(cell), GIVEN_SIZE, Colour.INK, 0);
            }
            marks.append(drawn || solved.size() != givens.size() ? "?" : markOf(solved.get(cell)));
        }
        // One that only repeats the givens was saved before the puzzle was solved.
        this.solution = Optional.of(new StoredSolution(marks.toString()))
                .filter(stored -> !Grid.of(this.givens)
                        .filledCells()
                        .containsAll(stored.digits().filledCells()));
    }

    Optional<StoredSolution> solution() {
        return solution;
    }

    /** Tells whether it is square, with as many regions as rows, and with no more digits. */
    boolean isGrid() {
        return rows == columns
                && rows >= Marks.SMALLEST
                && highestDigit() <= rows
                && !regions.contains(FreeBoard.NO_REGION)
                && FreeBoard.split(FreeBoard.areaOf(regions), regions::get).stream()
                        .allMatch(region -> region.size() == rows);
    }

    RawPuzzle asGrid(long line) {
        return RawPuzzle.of(line, givens)
                .withRegions(RawPuzzle.labelsOf(
                        regions.stream().mapToInt(region -> region + 1).toArray()));
    }

    /**
     * With no solution to show that they hold, rows and columns count only if the regions tile a square as in a grid.
     *
     * @param hasLines false if the source says that rows and columns may repeat digits
     * @param cages sets of cells in which the source says that digits differ
     */
    RawPuzzle asFreeBoard(long line, boolean hasLines, List<CellSet> cages) {
        int size = Math.max(Marks.SMALLEST, Math.max(highestDigit(), solution.isEmpty() ? Marks.LARGEST : 0));
        BoardShape shape = BoardShape.rectangle(size, rows, columns);
        CellSet area = FreeBoard.areaOf(regions);
        boolean tiled = Stream.<IntUnaryOperator>of(shape::rowOf, shape::columnOf, regions::get)
                .flatMap(key -> FreeBoard.split(area, key).stream())
                .allMatch(group -> group.size() * group.size() == area.size());
        Grid evidence = solution.map(StoredSolution::digits).orElse(Grid.of(givens));
        FreeBoard board =
                FreeBoard.fitting(shape, regions, hasLines && (tiled || solution.isPresent()), cages, evidence);
        return RawPuzzle.of(line, givens).withRule(BoardField.write(board));
    }

    private int highestDigit() {
        return IntStream.concat(
                        IntStream.of(givens),
                        solution.stream()
                                .flatMapToInt(
                                        stored -> IntStream.of(stored.digits().toArray())))
                .max()
                .orElse(0);
    }

    /** Letters are digits only on boards that are large enough to need them. */
    private int digitOf(String text) {
        String word = text.strip().toUpperCase(Locale.ROOT);
        int digit =
                word.matches("\\d\\d?") ? Integer.parseInt(word) : word.length() == 1 ? Digits.read(word.charAt(0)) : 0;
        return digit < 0 || digit > (word.matches("\\d+") ? Digits.MOST : Math.min(rows, columns)) ? 0 : digit;
    }

    /** There is no key for 0, so its cells stay empty. Any other symbol that cannot be typed is not asked for. */
    private String markOf(String text) {
        return text.isBlank() || text.matches("[.0]") ? "." : digitOf(text) == 0 ? "?" : Digits.write(digitOf(text));
    }
}
