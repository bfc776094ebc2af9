package sudoku.engine.line;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import sudoku.api.Layout;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.published.Publication;
import sudoku.engine.puzzle.FreeBoard;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Grid;
import sudoku.engine.puzzle.Puzzle;
import sudoku.engine.text.BadInputException;
import sudoku.engine.text.Bundle;
import sudoku.engine.text.Message;
import sudoku.engine.text.PlainText;

/** Writes and strictly reads puzzle lines: the givens, the regions unless they are the usual boxes, further rules. */
public final class PuzzleLine {
    static final Bundle TEXT = Bundle.beside(PuzzleLine.class);

    private PuzzleLine() {}

    public static String write(Puzzle puzzle, Publication publication) {
        StringJoiner line = new StringJoiner(" ").add(write(puzzle));
        PublicationFields.write(publication, puzzle.geometry().shape()).forEach(line::add);
        return line.toString();
    }

    public static String write(Puzzle puzzle) {
        Geometry geometry = puzzle.geometry();
        StringJoiner line = new StringJoiner(" ").add(puzzle.givens().toString());
        if (geometry.free().isPresent()) {
            return line.add(BoardField.write(geometry.free().get())).toString();
        }
        if (!geometry.hasUsualBoxes()) {
            StringBuilder labels = new StringBuilder();
            for (int cell = 0; cell < geometry.cellCount(); cell++) {
                labels.append(regionLabel(geometry.regionOf(cell)));
            }
            line.add(labels);
        }
        if (geometry.gridCount() > 1) {
            line.add(GridsField.write(geometry.shape()));
        }
        RuleFields.write(geometry.layout()).forEach(line::add);
        return line.toString();
    }

    /** Returns 1 to 9, then A to Z, and for the many regions of several grids, further letters of the Latin script. */
    public static char regionLabel(int region) {
        return (char) (region < 9 ? '1' + region : region < 35 ? 'A' + region - 9 : '\u0100' + region - 35);
    }

    /** Reads a line, or throws a {@link BadInputException} whose reason is a clause with no line number. */
    public static Puzzle parse(String line) {
        List<String> fields = List.of(line.strip().split(" +", -1));
        boolean hasRegions = fields.size() > 1 && !RuleFields.isRule(fields.get(1));
        return of(fields.get(0), hasRegions ? fields.get(1) : null, fields.subList(hasRegions ? 2 : 1, fields.size()));
    }

    /** Returns what a line holds beyond its puzzle. */
    public static Publication publicationIn(String line, Puzzle puzzle) {
        return PublicationFields.read(
                List.of(line.strip().split(" +", -1)), puzzle.geometry().shape());
    }

    /** Reads the parts of a line, of which the regions are null for the usual boxes. A publication's fields are passed over. */
    public static Puzzle of(String givens, @Nullable String regions, List<String> fields) {
        List<String> rules = fields.isEmpty()
                ? fields
                : fields.stream().filter(field -> !PublicationFields.is(field)).toList();
        for (String rule : rules) {
            if (rule.startsWith(BoardField.START)) {
                return onFreeBoard(givens, BoardField.read(rule), regions == null && rules.size() == 1);
            }
        }
        BoardShape shape = GridsField.read(rules).orElseGet(() -> new BoardShape(sizeOf(givens.length())));
        if (givens.length() != shape.cellCount()) {
            throw refusal("grids.count", givens.length(), shape.cellCount());
        }
        Grid digits = givens(givens, shape);
        Geometry plain = regions != null ? withRegions(shape, regions) : withBoxes(shape);
        return new Puzzle(
                withRules(
                        plain,
                        rules.stream().filter(rule -> !GridsField.is(rule)).toList()),
                digits);
    }

    private static Puzzle onFreeBoard(String givens, FreeBoard board, boolean standsAlone) {
        if (!standsAlone || givens.length() != board.shape().cellCount()) {
            throw refusal(
                    standsAlone ? "board.count" : "board.alone",
                    givens.length(),
                    board.shape().cellCount());
        }
        return new Puzzle(Geometry.of(board), givens(givens, board.shape()));
    }

    /** Returns the size of the board that has this many cells, or refuses the count. */
    public static int sizeOf(int cellCount) {
        int size = (int) Math.sqrt(cellCount);
        if (size * size != cellCount || size < 4 || size > Digits.MOST) {
            throw refusal("cells.count", cellCount);
        }
        return size;
    }

    public static Geometry withBoxes(int size) {
        return Geometry.boxes(size).orElseThrow(() -> refusal("regions.missing", size));
    }

    private static Geometry withBoxes(BoardShape shape) {
        return shape.equals(new BoardShape(shape.size())) || Geometry.boxHeight(shape.size()) == 1
                ? withBoxes(shape.size())
                : GridsField.board(shape, Layout.Builder::boxes);
    }

    /** Returns the board whose regions have these labels, one a cell, or refuses them and names the faulty regions. */
    public static Geometry withRegions(int size, String labels) {
        return withRegions(new BoardShape(size), labels);
    }

    private static Geometry withRegions(BoardShape shape, String labels) {
        int size = shape.size();
        if (labels.length() != shape.cellCount()) {
            throw refusal("regions.length", labels.length(), shape.cellCount());
        }
        Map<Character, Integer> counts = new LinkedHashMap<>();
        for (int cell = 0; cell < labels.length(); cell++) {
            counts.merge(labels.charAt(cell), 1, Integer::sum);
        }
        List<Message> faults = new ArrayList<>();
        counts.forEach((label, count) -> {
            if (count != size) {
                faults.add(TEXT.message("region.has", PlainText.oneLine(label.toString()), count));
            }
        });
        if (!faults.isEmpty()) {
            throw refusal("regions.sizes", size, faults);
        }
        return GridsField.board(shape, builder -> builder.regions(cell -> labels.charAt(shape.indexOf(cell))));
    }

    /** Adds the rules in fields of the form {@code kind=details}, and refuses a kind that it does not know. */
    public static Geometry withRules(Geometry plain, List<String> fields) {
        return fields.isEmpty() ? plain : Geometry.of(RuleFields.read(plain.layout(), fields));
    }

    /** Reads a board's worth of digits and dots, or refuses them and names the faulty cell. */
    public static Grid givens(String text, int size) {
        return givens(text, new BoardShape(size));
    }

    private static Grid givens(String text, BoardShape shape) {
        int size = shape.size();
        int[] digits = new int[text.length()];
        for (int cell = 0; cell < digits.length; cell++) {
            char mark = text.charAt(cell);
            digits[cell] = Digits.read(mark);
            if (digits[cell] < 0 || digits[cell] > size) {
                String name = shape.nameOf(cell);
                throw refusal("cell.mark", name, PlainText.oneLine(String.valueOf(mark)), Digits.write(size));
            }
        }
        return Grid.of(digits);
    }

    static BadInputException refusal(String key, Object... arguments) {
        return new BadInputException(TEXT.message(key, arguments));
    }
}
