package sudoku.engine.clue;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Sandwich;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** The digits between the lowest and the highest of a line have a sum. */
final class SandwichKind implements ClueKind {
    private static final int MOST_WAYS_TOLD = 5;

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(new Sandwich(clue.indices(), clue.number(), board.combinations()));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Outside.number(clue, 0.38));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("sandwichsum");
    }

    @Override
    public void argue(ClueState clue) {
        int[] cells = clue.cells();
        int size = clue.size();
        int crusts = Digits.of(1) | Digits.of(size);
        int fillers = Digits.all(size) & ~crusts;
        Sandwich rule = new Sandwich(cells, clue.number(), clue.board().combinations());
        int[] onlyCrustsKnown = clue.everywhere();
        Arrays.setAll(
                onlyCrustsKnown,
                cell -> clue.at(cell) == (clue.at(cell) & crusts) ? clue.at(cell) : clue.at(cell) | fillers);
        List<Sandwich.Way> bySum = rule.ways(onlyCrustsKnown);
        int[] ends = IntStream.of(cells)
                .filter(cell -> (clue.at(cell) & ~crusts) == 0)
                .toArray();
        int[] anything = new int[onlyCrustsKnown.length];
        Arrays.fill(anything, Digits.all(size));
        argueFromTheSum(clue, rule.ways(anything), fillers, bySum, ends).reading(ends);

        List<Sandwich.Way> ways = rule.ways(clue.everywhere());
        Map<List<String>, List<Integer>> byEnds = ways.stream()
                .collect(Collectors.groupingBy(
                        way -> clue.names(cells[way.left()], cells[way.right()]),
                        LinkedHashMap::new,
                        Collectors.mapping(Sandwich.Way::filling, Collectors.toList())));
        if (ways.size() <= MOST_WAYS_TOLD) {
            byEnds.entrySet().stream()
                    .map(way -> Clues.TEXT.message(
                            clue.number() == 0 ? "sandwich.way.empty" : "sandwich.way",
                            way.getKey(),
                            Digit.anySum(
                                    way.getValue().stream().mapToInt(set -> set).toArray())))
                    .reduce((one, other) -> Clues.TEXT.message("ways.or", one, other))
                    .ifPresent(list ->
                            keepUsed(clue.here("sandwich.ways", size, list).reading(cells), clue, ways, 0));
        }
        int[] noEnd = IntStream.range(0, size)
                .filter(place -> isEndOf(bySum, place) && !isEndOf(ways, place))
                .map(place -> cells[place])
                .toArray();
        clue.here("sandwich.no-end", size, Message.anyOf(clue.names(noEnd)), clue.number())
                .reading(cells)
                .keep(fillers, noEnd);
        int[] sets = ways.stream().mapToInt(Sandwich.Way::filling).distinct().toArray();
        if (sets.length <= MOST_WAYS_TOLD && clue.number() > 0) {
            keepUsed(
                    clue.here("sandwich.sets", Digit.anySum(sets), size, placesOfEnds(clue, ways))
                            .reading(cells),
                    clue,
                    ways,
                    0);
        }
        clue.failing("sandwich.rest", clue.number());
    }

    /** Says what the sum alone shows: what lies between the crusts or outside them or, failing that, how far apart they are. */
    private static Argument argueFromTheSum(
            ClueState clue, List<Sandwich.Way> onEmptyLine, int fillers, List<Sandwich.Way> left, int[] knownEnds) {
        int size = clue.size();
        int[] outside = onEmptyLine.stream()
                .mapToInt(way -> fillers & ~way.filling())
                .distinct()
                .toArray();
        List<String> places = placesOfEnds(clue, left);
        int[] fitting = left.stream().mapToInt(Sandwich.Way::filling).distinct().toArray();
        int[] inside = IntStream.of(outside).map(set -> fillers & ~set).toArray();
        Argument argument;
        if (clue.number() == 0 || clue.number() == Digits.sum(fillers)) {
            argument = clue.here(
                    clue.number() == 0 ? "sandwich.none" : "sandwich.all", size, size - 1, clue.number(), places);
        } else if (knownEnds.length == 2 && fitting.length <= MOST_WAYS_TOLD) {
            argument = clue.here("sandwich.fixed", size, Digit.anySum(fitting), places);
        } else if (Digits.sum(fillers) - clue.number() < size) {
            argument = clue.here(
                    "sandwich.outside",
                    size,
                    size - 1,
                    Digits.sum(fillers),
                    clue.number(),
                    Digit.anySum(outside),
                    places);
        } else if (inside.length <= MOST_WAYS_TOLD) {
            argument = clue.here("sandwich.few", size, clue.number(), Digit.anySum(inside), places);
        } else {
            List<Integer> lengths = IntStream.of(inside)
                    .map(Digits::count)
                    .distinct()
                    .sorted()
                    .boxed()
                    .toList();
            // This names no digits between the crusts, so it must rule none out.
            return keepUsed(
                    clue.here("sandwich.lengths", size, clue.number(), Message.anyOf(lengths), places),
                    clue,
                    left,
                    fillers);
        }
        return keepUsed(argument, clue, left, 0);
    }

    private static List<String> placesOfEnds(ClueState clue, List<Sandwich.Way> ways) {
        int[] able = IntStream.range(0, clue.size())
                .filter(place -> isEndOf(ways, place))
                .map(place -> clue.cells()[place])
                .toArray();
        return clue.names(able);
    }

    private static boolean isEndOf(List<Sandwich.Way> ways, int place) {
        return ways.stream().anyMatch(way -> way.left() == place || way.right() == place);
    }

    /** Keeps in each cell the digits that one of some ways could put there, and the spared ones wherever no crust stands. */
    private static Argument keepUsed(Argument argument, ClueState clue, List<Sandwich.Way> ways, int spared) {
        int[] cells = clue.cells();
        int highest = Digits.of(clue.size());
        int[] used = new int[cells.length];
        for (Sandwich.Way way : ways) {
            for (int place = 0; place < cells.length; place++) {
                if (place == way.left() || place == way.right()) {
                    int other = clue.at(cells[way.left() + way.right() - place]);
                    used[place] |= ((other & 1) == 0 ? 0 : highest) | ((other & highest) == 0 ? 0 : 1);
                } else {
                    used[place] |= spared
                            | (place > way.left() && place < way.right()
                                    ? way.filling()
                                    : ~(way.filling() | highest | 1));
                }
            }
        }
        IntStream.range(0, cells.length).forEach(place -> argument.keep(used[place], cells[place]));
        return argument;
    }
}
