package sudoku.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.engine.board.BoardShape;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.line.RuleFields;

/** A puzzle of the collections with clues, with its solution and the seconds that the rival took, or NaN. */
record TimedPuzzle(String line, String solution, double rivalSeconds) {
    private static final Pattern CELL = Pattern.compile("[A-Y]\\d+");

    static List<TimedPuzzle> allIn(Path file) throws IOException {
        return Files.readAllLines(file).stream()
                .map(line -> line.split("\t", -1))
                .map(row -> new TimedPuzzle(
                        row[0], row[1], row[4].equals("-") ? Double.NaN : Double.parseDouble(row[4]) / 1000))
                .toList();
    }

    /** Returns the second, the fourth and so on. The solver is tuned on the others. */
    static List<TimedPuzzle> unseenHalf(List<TimedPuzzle> all) {
        return IntStream.range(0, all.size() / 2)
                .mapToObj(i -> all.get(2 * i + 1))
                .toList();
    }

    boolean isTimed() {
        return !Double.isNaN(rivalSeconds);
    }

    /** Returns the puzzle turned half way round. One whose digits name rows or columns cannot be, and stays as it is. */
    TimedPuzzle turned() {
        if (line.contains(" index=")) {
            return this;
        }
        BoardShape shape = PuzzleLine.parse(line).geometry().shape();
        return new TimedPuzzle(
                Stream.of(line.split(" ")).map(field -> turned(field, shape)).collect(Collectors.joining(" ")),
                reversed(solution),
                rivalSeconds);
    }

    /** Overlapping grids, and offsets between cells, look the same after the turn. */
    private static String turned(String field, BoardShape shape) {
        if (!RuleFields.isRule(field)) {
            return reversed(field);
        }
        int cells = field.startsWith("grids=") ? field.length() : Math.max(field.indexOf('='), field.lastIndexOf(':'));
        return field.substring(0, cells)
                + CELL.matcher(field.substring(cells))
                        .replaceAll(name -> shape.nameOf(shape.opposite(shape.indexOf(Cell.named(name.group())))));
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
