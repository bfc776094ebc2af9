package sudoku.engine.solve;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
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
            case RULE ->
                clue.ownRule().orElseThrow().parts().stream()
                        .allMatch(part -> RandomClues.neverFallsTwice(
                                part.cells().stream().map(this::digitAt).toList()));
            case QUAD ->
                clue.numbers().stream()
                        .allMatch(digit ->
                                Collections.frequency(d, digit) >= Collections.frequency(clue.numbers(), digit));
            case TOTAL -> sum(d) == value;
            case REGIONSUM -> Set.copyOf(sumsByRegion(clue.cells())).size() == 1;
            case DOUBLEARROW -> 2 * (d.get(0) + d.get(d.size() - 1)) == sum(d);
            case ZIPPER ->
                IntStream.range(0, d.size())
                                .map(i -> 2 * i == d.size() - 1 ? d.get(i) : d.get(i) + d.get(d.size() - 1 - i))
                                .distinct()
                                .count()
                        == 1;
            case NABNER -> eachTwo(d, d.size(), (one, other) -> Math.abs(one - other) > 1);
            case ENTROPIC ->
                eachTwo(d, 3, (one, other) -> (one - 1) * 3 / layout.size() != (other - 1) * 3 / layout.size());
            case MODULAR -> eachTwo(d, value, (one, other) -> (one - other) % value != 0);
            case PILL ->
                d.stream().limit(value).reduce(0, (high, low) -> 10 * high + low) == sum(d.subList(value, d.size()));
            case CLONE -> d.subList(0, d.size() / 2).equals(d.subList(d.size() / 2, d.size()));
            case INDEX_COLUMN ->
                digitAt(Cell.of(clue.cells().get(0).row(), d.get(0) - 1))
                        == clue.cells().get(0).column() + 1;
            case INDEX_ROW ->
                digitAt(Cell.of(d.get(0) - 1, clue.cells().get(0).column()))
                        == clue.cells().get(0).row() + 1;
            case XSUM -> sum(d.subList(0, d.get(0))) == value;
            case SKYSCRAPER ->
                IntStream.range(0, d.size())
                                .filter(i ->
                                        Collections.max(d.subList(0, i + 1)).equals(d.get(i)))
                                .count()
                        == value;
            case DIFFERENCE -> Math.abs(d.get(0) - d.get(1)) == value;
            case RATIO -> Collections.max(d) == value * Collections.min(d);
            case ONLY -> clue.numbers().contains(d.get(0));
            case WHITE -> Math.abs(d.get(0) - d.get(1)) == 1;
            case BLACK -> Collections.max(d) == 2 * Collections.min(d);
            case X -> sum(d) == 10;
            case V -> sum(d) == 5;
            case GREATER -> d.get(0) > d.get(1);
            case EVEN -> d.get(0) % 2 == 0;
            case ODD -> d.get(0) % 2 == 1;
            case UNMARKED_WHITE -> isAlwaysMarked(Clue::white, "WHITE|BLACK|DIFFERENCE|RATIO");
            case UNMARKED_BLACK -> isAlwaysMarked(Clue::black, "WHITE|BLACK|DIFFERENCE|RATIO");
            case UNMARKED_X -> isAlwaysMarked(Clue::x, "X|V");
            case UNMARKED_V -> isAlwaysMarked(Clue::v, "X|V");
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

    private boolean isAlwaysMarked(BiFunction<Cell, Cell, Clue> relation, String marks) {
        return sideNeighbours(layout.size()).stream()
                .filter(pair -> holds(relation.apply(pair.get(0), pair.get(1))))
                .allMatch(pair -> layout.clues().stream()
                        .anyMatch(mark -> mark.kind().name().matches(marks)
                                && mark.cells().containsAll(pair)));
    }

    private List<Integer> sumsByRegion(List<Cell> line) {
        List<Integer> sums = new ArrayList<>();
        for (int i = 0; i < line.size(); i++) {
            boolean goesOn = i > 0 && layout.regionOf(line.get(i)) == layout.regionOf(line.get(i - 1));
            sums.add((goesOn ? sums.remove(sums.size() - 1) : 0) + digitAt(line.get(i)));
        }
        return sums;
    }

    private static boolean eachTwo(List<Integer> digits, int fewerStepsThan, BiPredicate<Integer, Integer> test) {
        return IntStream.range(0, digits.size())
                .allMatch(i -> digits.subList(i + 1, Math.min(digits.size(), i + fewerStepsThan)).stream()
                        .allMatch(later -> test.test(digits.get(i), later)));
    }
}
