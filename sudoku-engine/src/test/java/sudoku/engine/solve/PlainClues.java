package sudoku.engine.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Layout;
import sudoku.engine.puzzle.Grid;

/** Says whether a grid meets a clue, in the words of the manual and with none of the solver's code. */
record PlainClues(Layout layout, Grid grid) {
    boolean allHold() {
        return layout.clues().stream().allMatch(this::holds);
    }

    boolean holds(Clue clue) {
        List<Integer> d = clue.cells().stream().map(this::digitAt).toList();
        int value = clue.value().orElse(-1);
        boolean differ = Set.copyOf(d).size() == d.size();
        return switch (clue.kind()) {
            case CUSTOM ->
                clue.customRule()
                        .orElseThrow()
                        .allows(d.stream().mapToInt(digit -> digit).toArray());
            case CAGE -> differ && (value < 0 || sum(d) == value);
            case SUM -> sum(d) == value;
            case SANDWICH -> sandwiched(d) == value;
            case THERMO -> differ && d.equals(d.stream().sorted().toList());
            case ARROW -> 2 * d.get(0) == sum(d);
            case RENBAN -> differ && Collections.max(d) - Collections.min(d) == d.size() - 1;
            case PALINDROME ->
                IntStream.range(0, d.size()).allMatch(i -> d.get(i).equals(d.get(d.size() - 1 - i)));
            case WHISPER -> IntStream.range(1, d.size()).allMatch(i -> Math.abs(d.get(i) - d.get(i - 1)) >= value);
            case BETWEEN ->
                d.subList(1, d.size() - 1).stream()
                        .allMatch(inner -> (inner - d.get(0)) * (inner - d.get(d.size() - 1)) < 0);
            case WHITE -> Math.abs(d.get(0) - d.get(1)) == 1;
            case BLACK -> Collections.max(d) == 2 * Collections.min(d);
            case X -> sum(d) == 10;
            case V -> sum(d) == 5;
            case GREATER -> d.get(0) > d.get(1);
            case EVEN -> d.get(0) % 2 == 0;
            case ODD -> d.get(0) % 2 == 1;
            case UNMARKED_WHITE -> isAlwaysMarked(Clue::white, Clue::white, Clue::black);
            case UNMARKED_BLACK -> isAlwaysMarked(Clue::black, Clue::white, Clue::black);
            case UNMARKED_X -> isAlwaysMarked(Clue::x, Clue::x, Clue::v);
            case UNMARKED_V -> isAlwaysMarked(Clue::v, Clue::x, Clue::v);
        };
    }

    int digitAt(Cell cell) {
        return grid.get(cell.row() * layout.size() + cell.column());
    }

    static int sum(List<Integer> digits) {
        return digits.stream().mapToInt(digit -> digit).sum();
    }

    static int sandwiched(List<Integer> line) {
        int low = line.indexOf(1);
        int high = line.indexOf(line.size());
        return sum(line.subList(Math.min(low, high) + 1, Math.max(low, high)));
    }

    static List<List<Cell>> sideNeighbours(int size) {
        List<List<Cell>> pairs = new ArrayList<>();
        for (int along = 0; along < size; along++) {
            for (int across = 1; across < size; across++) {
                pairs.add(List.of(Cell.of(along, across - 1), Cell.of(along, across)));
                pairs.add(List.of(Cell.of(across - 1, along), Cell.of(across, along)));
            }
        }
        return pairs;
    }

    private boolean isAlwaysMarked(
            BiFunction<Cell, Cell, Clue> relation,
            BiFunction<Cell, Cell, Clue> mark,
            BiFunction<Cell, Cell, Clue> otherMark) {
        return sideNeighbours(layout.size()).stream()
                .filter(pair -> holds(relation.apply(pair.get(0), pair.get(1))))
                .allMatch(pair -> Stream.of(mark, otherMark)
                        .flatMap(kind ->
                                Stream.of(kind.apply(pair.get(0), pair.get(1)), kind.apply(pair.get(1), pair.get(0))))
                        .anyMatch(layout.clues()::contains));
    }
}
