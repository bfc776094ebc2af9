package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;

/** The first digit is greater. f-puzzles has no such sign, only cells that are greater or less than all round them. */
final class GreaterKind extends EdgeKind {
    /** Signs fork, and a hint need not weigh every run through them. */
    private static final int MOST_RUNS = 6;

    GreaterKind() {
        super((one, other) -> one > other, GreaterKind::sign, Optional.empty());
    }

    private static List<Figure> sign(PlacedClue clue) {
        Spot middle = Spot.amid(clue.cells());
        Spot open = middle.towards(clue.spot(0), 0.075);
        double down = 0.12 * (clue.spot(1).column() - clue.spot(0).column());
        double right = 0.12 * (clue.spot(1).row() - clue.spot(0).row());
        List<Spot> spots =
                List.of(open.moved(down, right), middle.towards(clue.spot(1), 0.075), open.moved(-down, -right));
        return List.of(
                Looks.patch(clue), Figure.path(spots).lined(Colour.INK, 0.04).overTheGrid());
    }

    @Override
    public void argue(ClueState clue) {
        int greater = clue.cells()[0];
        int smaller = clue.cells()[1];
        List<int[]> signs = clue.placed().all().stream()
                .filter(other -> other.kind() == Clue.Kind.GREATER)
                .map(other -> clue.board().shape().indicesOf(other.cells()))
                .toList();
        // Signs that follow each other are a thermometer.
        for (List<Integer> above : runsFrom(greater, signs, 1, clue.size())) {
            int[] rising = IntStream.concat(
                            IntStream.of(smaller), above.stream().mapToInt(cell -> cell))
                    .toArray();
            ThermoKind.rise(
                    clue.always(
                            clue.lowest(smaller) == 1 ? "greater.signs" : "greater.run",
                            String.join(" < ", clue.names(rising)),
                            clue.isAtLeast(smaller)),
                    clue,
                    rising);
        }
        for (List<Integer> below : runsFrom(smaller, signs, 0, clue.size())) {
            int[] rising = IntStream.rangeClosed(0, below.size())
                    .map(i -> i == below.size() ? greater : below.get(below.size() - 1 - i))
                    .toArray();
            ThermoKind.fall(
                    clue.always(
                            clue.highest(greater) == clue.size() ? "greater.signs" : "greater.run",
                            String.join(" < ", clue.names(rising)),
                            clue.isAtMost(greater)),
                    clue,
                    rising);
        }
    }

    /** Returns each way to follow signs from a cell to a dead end, entering each at its first (0) or its second (1) cell. */
    private static List<List<Integer>> runsFrom(int cell, List<int[]> signs, int entry, int mostCells) {
        List<List<Integer>> runs = new ArrayList<>();
        for (int[] sign : signs) {
            if (sign[entry] == cell && mostCells > 1) {
                runsFrom(sign[1 - entry], signs, entry, mostCells - 1).stream()
                        .limit(MOST_RUNS)
                        .forEach(rest -> runs.add(
                                Stream.concat(Stream.of(cell), rest.stream()).toList()));
            }
        }
        return runs.isEmpty() ? List.of(List.of(cell)) : runs;
    }
}
