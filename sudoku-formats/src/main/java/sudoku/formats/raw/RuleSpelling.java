package sudoku.formats.raw;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.engine.board.BoardShape;

/** Spells other programs' rules as fields of a puzzle line. A cell is its index on a square board. */
public final class RuleSpelling {
    public static final String KNIGHT = "differ=+1+2,+1-2,+2+1,+2-1";
    public static final String KING = "differ=+1+1,+1-1";

    private RuleSpelling() {}

    /** Returns the cells that have one place, in reading order, in every region. */
    public static List<List<Integer>> samePlaces(int size, IntUnaryOperator regionOf) {
        Collection<List<Integer>> regions = IntStream.range(0, size * size)
                .boxed()
                .collect(Collectors.groupingBy(regionOf::applyAsInt))
                .values();
        return IntStream.range(0, size)
                .mapToObj(place -> regions.stream()
                        .flatMap(region -> region.stream().skip(place).limit(1))
                        .sorted()
                        .toList())
                .toList();
    }

    public static List<String> disjointGroups(int size, IntUnaryOperator regionOf) {
        List<List<Integer>> groups = samePlaces(size, regionOf);
        return IntStream.range(0, size)
                .mapToObj(i -> house("hidden", "disjoint group " + (i + 1), size, groups.get(i)))
                .toList();
    }

    /** Returns the four shaded houses of a windoku. */
    public static List<String> windows() {
        return IntStream.of(10, 14, 46, 50)
                .mapToObj(corner -> house(
                        "shaded",
                        "window " + cells(9, List.of(corner)),
                        9,
                        IntStream.range(0, 9)
                                .mapToObj(i -> corner + i / 3 * 9 + i % 3)
                                .toList()))
                .toList();
    }

    public static String cells(int size, List<Integer> cells) {
        return cells.stream()
                .map(cell -> BoardShape.rowName(cell / size) + BoardShape.columnName(cell % size))
                .collect(Collectors.joining());
    }

    public static String house(String style, String name, int size, List<Integer> cells) {
        return "house=" + style + ":" + URLEncoder.encode(name, StandardCharsets.UTF_8) + ":" + cells(size, cells);
    }

    public static String fallingDiagonal(int size) {
        return house("line", "falling diagonal", size, run(0, size + 1, size));
    }

    public static String risingDiagonal(int size) {
        return house("line", "rising diagonal", size, run(size * (size - 1), 1 - size, size));
    }

    public static List<Integer> run(int first, int step, int count) {
        return IntStream.range(0, count).mapToObj(i -> first + i * step).toList();
    }

    /**
     * Adds the cages of a killer.
     *
     * @param cageOf for each cell, any number that the cells of its cage share
     * @param sums a cage's sum in one or all of its cells, and 0 elsewhere; cells with no sum among them are in no cage
     */
    public static RawPuzzle withCages(RawPuzzle raw, int[] cageOf, int[] sums) {
        return withCages(raw, cageOf, sums, false);
    }

    /** Does the same for a format in which cells with no sum among them are still a cage, whose digits differ. */
    public static RawPuzzle withCages(RawPuzzle raw, int[] cageOf, int[] sums, boolean sumIsOptional) {
        Map<Integer, List<Integer>> cages = IntStream.range(0, cageOf.length)
                .boxed()
                .collect(Collectors.groupingBy(cell -> cageOf[cell], LinkedHashMap::new, Collectors.toList()));
        for (List<Integer> cage : cages.values()) {
            int[] stated = cage.stream()
                    .mapToInt(cell -> sums[cell])
                    .filter(sum -> sum > 0)
                    .distinct()
                    .toArray();
            if (stated.length > 1) {
                raw.faulty(raw.line(), "cage.sums", cells(raw.size(), cage.subList(0, 1)));
            } else if (stated.length == 1) {
                raw.withRule("cage=" + stated[0] + ":" + cells(raw.size(), cage));
            } else if (sumIsOptional && cage.size() > 1 && cage.size() <= raw.size()) {
                raw.withRule("cage=:" + cells(raw.size(), cage));
            }
        }
        return raw;
    }
}
