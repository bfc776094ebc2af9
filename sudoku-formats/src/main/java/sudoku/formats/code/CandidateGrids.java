package sudoku.formats.code;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Position;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/** A position as forums write it: a group of digits for each cell, in a frame. A group of one is a filled cell. */
public final class CandidateGrids implements StrictReader {
    private static final Pattern GAP = Pattern.compile("[\\s|!:‖]++");

    /** Posters mark the cells of a pattern with stars, letters or brackets, and eliminations with a minus. */
    private static final Pattern GROUP = Pattern.compile("[^\\d.]{0,3}+[1-9][^0.,;]{0,14}+");

    private static final int LONGEST_ROW = 160;

    @Override
    public Optional<Reading> read(Source source, Line first) throws IOException {
        Optional<Reading> spelt = spelt(source, first);
        if (spelt.isPresent()) {
            return spelt;
        }
        int size = groupsOn(first).size();
        if (first.text().length() > LONGEST_ROW || !(isRow(size) || isFrame(first))) {
            return Optional.empty();
        }
        List<List<Integer>> rows = new ArrayList<>();
        int lines = 0;
        for (Line line = first; line != null && lines <= 3 * Marks.LARGEST; line = source.peek(lines)) {
            List<Integer> groups = groupsOn(line);
            if (isRow(groups.size())) {
                rows.add(groups);
            } else if (!isFrame(line)) {
                break;
            }
            lines++;
            if (!rows.isEmpty() && rows.size() == rows.get(0).size()) {
                Line below = source.peekIfReady(lines);
                return readingOf(first, rows, lines + (below != null && isFrame(below) ? 1 : 0));
            }
        }
        return Optional.empty();
    }

    /** Tells whether each character is empty or the digit of its place in a run of nine. No puzzle can start so. */
    public static boolean isSpeltOut(String cells) {
        for (int i = 0; i < cells.length(); i++) {
            if (cells.charAt(i) != '1' + i % Marks.LARGEST && cells.charAt(i) != '.' && cells.charAt(i) != '0') {
                return false;
            }
        }
        return cells.chars().filter(Marks::isGiven).count() >= Marks.LARGEST
                && cells.length() % (Marks.LARGEST * Marks.LARGEST) == 0;
    }

    /** Solvers write nine characters for each cell, on one line or on a line for each row. */
    private static Optional<Reading> spelt(Source source, Line first) throws IOException {
        int size = Marks.LARGEST;
        StringBuilder all = new StringBuilder();
        int lines = 0;
        for (Line line = first; line != null && line.text().length() >= size * size; line = source.peekIfReady(lines)) {
            String cells = GAP.matcher(line.text()).replaceAll("");
            if (!isSpeltOut(cells)) {
                break;
            }
            lines++;
            if (all.append(cells).length() == size * size * size) {
                int[] masks = new int[size * size];
                Arrays.setAll(
                        masks,
                        cell -> all.substring(cell * size, (cell + 1) * size)
                                .chars()
                                .filter(Marks::isGiven)
                                .reduce(0, (digits, mark) -> digits | Digits.of(mark - '0')));
                return Optional.of(new Reading(List.of(RawPuzzle.ofCandidates(first.number(), masks)), lines, "", ""));
            }
        }
        return Optional.empty();
    }

    /** Tells whether a board can be written so. */
    public static boolean holds(Geometry geometry) {
        return geometry.size() <= Marks.LARGEST
                && geometry.gridCount() == 1
                && geometry.free().isEmpty();
    }

    /** Writes a position, and below it whatever else the puzzle line says of the board. */
    public static String write(Puzzle puzzle, Position position) {
        Geometry geometry = puzzle.geometry();
        int size = geometry.size();
        String[] groups = new String[geometry.cellCount()];
        Arrays.setAll(groups, cell -> groupAt(geometry, position, cell));
        int height = geometry.hasUsualBoxes() ? Geometry.boxHeight(size) : size;
        int width = geometry.hasUsualBoxes() ? size / height : size;
        StringBuilder text = new StringBuilder();
        String frame = "";
        for (int row = 0; row < size; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < size; column++) {
                int widest = IntStream.iterate(column, cell -> cell < groups.length, cell -> cell + size)
                        .map(cell -> groups[cell].length())
                        .max()
                        .orElseThrow();
                String group = groups[row * size + column];
                line.append(column % width == 0 ? "| " : " ")
                        .append(group)
                        .append(" ".repeat(widest - group.length() + 1));
            }
            frame = line.toString().replaceAll("[^|]", "-").replace('|', '+') + "+\n";
            text.append(row % height == 0 ? frame : "").append(line).append("|\n");
        }
        text.append(frame);
        Stream.of(PuzzleLine.write(puzzle).split(" ", -1))
                .skip(1)
                .forEach(field -> text.append(field).append('\n'));
        return text.toString();
    }

    private static String groupAt(Geometry geometry, Position position, int cell) {
        int noted = position.openAt(geometry, cell);
        // A group of one reads as a filled cell, which a stray note is not.
        int open = Digits.count(noted) > 1 || position.isMostlyNoted() ? noted : position.candidatesAt(geometry, cell);
        return position.digits().isEmpty(cell)
                ? Digits.writeAll(open == 0 ? Digits.all(geometry.size()) : open, "")
                : Digits.write(position.digits().get(cell));
    }

    private static Optional<Reading> readingOf(Line first, List<List<Integer>> rows, int lines) {
        int size = rows.size();
        int[] masks =
                rows.stream().flatMap(List::stream).mapToInt(Integer::intValue).toArray();
        if (rows.stream().anyMatch(row -> row.size() != size)
                || IntStream.of(masks).anyMatch(mask -> mask > Digits.all(size))
                || IntStream.of(masks).filter(mask -> Digits.count(mask) > 1).count() < 2) {
            return Optional.empty();
        }
        return Optional.of(new Reading(List.of(RawPuzzle.ofCandidates(first.number(), masks)), lines, "", ""));
    }

    private static boolean isRow(int groups) {
        return groups >= Marks.SMALLEST && groups <= Marks.LARGEST;
    }

    private static boolean isFrame(Line line) {
        return line.text().contains("---")
                && line.text().length() <= LONGEST_ROW
                && line.text().chars().noneMatch(Character::isLetterOrDigit);
    }

    /** Returns the digits of each group, or nothing if the line holds anything else. */
    private static List<Integer> groupsOn(Line line) {
        List<Integer> groups = new ArrayList<>();
        for (String word : line.text().length() > LONGEST_ROW
                ? List.<String>of()
                : GAP.splitAsStream(line.text()).toList()) {
            int[] digits = word.chars()
                    .filter(mark -> mark >= '1' && mark <= '9')
                    .map(mark -> Digits.of(mark - '0'))
                    .toArray();
            int mask = IntStream.of(digits).reduce(0, (one, other) -> one | other);
            if (GROUP.matcher(word).matches() && Digits.count(mask) == digits.length) {
                groups.add(mask);
            } else if (!word.matches("[*#@]*+")) {
                return List.of();
            }
        }
        return groups;
    }
}
