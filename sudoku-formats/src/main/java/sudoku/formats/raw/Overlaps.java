package sudoku.formats.raw;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.solve.Solver;
import sudoku.formats.scan.Marks;

/** Boards of several grids, as other programs write them. */
public final class Overlaps {
    public static final String SAMURAI = "grids=9:A1,A13,G7,M1,M13";
    public static final int SAMURAI_SIDE = 21;

    private static final Pattern GRIDS = Pattern.compile("(?:^|\\s)grids=(\\d\\d?):");

    private static final int SIZE = Marks.LARGEST;
    private static final int CELLS = SIZE * SIZE;

    private static final int MOST_GRIDS = 5;

    private record Shift(int down, int right) {}

    private Overlaps() {}

    /** Returns the size of the grids that some fields of a puzzle line name, or 0 if they name none. */
    public static int sizeIn(String fields) {
        Matcher grids = GRIDS.matcher(fields);
        return grids.find() ? Math.min(Integer.parseInt(grids.group(1)), Digits.MOST) : 0;
    }

    /** Returns the one board that some 9x9 grids make, if their stated solutions share boxes and one of them needs that; or else the grids. */
    public static List<RawPuzzle> joinedIfTheyOverlap(List<RawPuzzle> grids) {
        if (grids.size() < 2
                || grids.size() > MOST_GRIDS
                || grids.stream()
                        .anyMatch(grid -> grid.solution().length != CELLS || grid.hasRules() || grid.hasRegions())) {
            return grids;
        }
        Map<RawPuzzle, Shift> corners = new LinkedHashMap<>(Map.of(grids.get(0), new Shift(0, 0)));
        for (int round = 1; round < grids.size(); round++) {
            for (RawPuzzle grid : grids) {
                Map.copyOf(corners)
                        .forEach((placed, corner) -> shiftBetween(placed, grid)
                                .ifPresent(shift -> corners.putIfAbsent(
                                        grid, new Shift(corner.down + shift.down, corner.right + shift.right))));
            }
        }
        boolean isOneBoard = Set.copyOf(corners.values()).size() == grids.size()
                && grids.stream().anyMatch(grid -> Solver.isPlainlyAmbiguous(PuzzleLine.parse(grid.givens())));
        return isOneBoard ? List.of(board(grids.get(0).line(), corners)) : grids;
    }

    /** Returns where one grid lies from another, by the most whole boxes that their solutions have in common. */
    private static Optional<Shift> shiftBetween(RawPuzzle first, RawPuzzle second) {
        int[] one = first.solution();
        int[] other = second.solution();
        return IntStream.range(0, 25)
                .mapToObj(i -> new Shift(3 * (i / 5 - 2), 3 * (i % 5 - 2)))
                .filter(shift -> shift.down != 0 || shift.right != 0)
                .filter(shift -> IntStream.range(0, CELLS).allMatch(cell -> {
                    int row = cell / SIZE + shift.down;
                    int column = cell % SIZE + shift.right;
                    return Math.min(row, column) < 0
                            || Math.max(row, column) >= SIZE
                            || one[row * SIZE + column] == other[cell];
                }))
                .min(Comparator.comparingInt(shift -> Math.abs(shift.down) + Math.abs(shift.right)));
    }

    private static RawPuzzle board(long line, Map<RawPuzzle, Shift> corners) {
        int top = corners.values().stream().mapToInt(Shift::down).min().orElseThrow();
        int left = corners.values().stream().mapToInt(Shift::right).min().orElseThrow();
        Map<Integer, Integer> givens = new TreeMap<>();
        StringJoiner field = new StringJoiner(",", "grids=9:", "");
        corners.forEach((grid, corner) -> {
            field.add(BoardShape.rowName(corner.down - top) + BoardShape.columnName(corner.right - left));
            for (int cell = 0; cell < CELLS; cell++) {
                int place = (corner.down - top + cell / SIZE) * CELLS + corner.right - left + cell % SIZE;
                givens.merge(place, Digits.read(grid.givens().charAt(cell)), Math::max);
            }
        });
        return RawPuzzle.of(
                        line, givens.values().stream().mapToInt(digit -> digit).toArray())
                .withRule(field.toString());
    }

    public static boolean samuraiHas(int row, int column) {
        boolean inCentre = Math.abs(row - 10) <= 4 && Math.abs(column - 10) <= 4;
        return inCentre || (Math.abs(row - 10) > 1 && Math.abs(column - 10) > 1);
    }

    /** Reads 21 by 21 cells as a samurai, if they have no digit above 9 and none between its grids. */
    public static Optional<RawPuzzle> samurai(long line, List<String> picture) {
        if (picture.size() != SAMURAI_SIDE * SAMURAI_SIDE) {
            return Optional.empty();
        }
        RawPuzzle whole = CellWords.read(line, picture, Marks.LARGEST);
        StringBuilder givens = new StringBuilder();
        for (int cell = 0; cell < whole.givens().length(); cell++) {
            char mark = whole.givens().charAt(cell);
            if (samuraiHas(cell / SAMURAI_SIDE, cell % SAMURAI_SIDE)) {
                givens.append(mark);
            } else if (mark != '.') {
                return Optional.empty();
            }
        }
        return Marks.hasGiven(givens.toString())
                ? Optional.of(RawPuzzle.of(line, givens.toString()).withRule(SAMURAI))
                : Optional.empty();
    }
}
