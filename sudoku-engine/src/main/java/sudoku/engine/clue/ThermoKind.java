package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import sudoku.api.Cell;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Spot;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.constraint.Rising;

/** The digits rise from the bulb. */
final class ThermoKind implements ClueKind {
    private static final double RIM = 0.014;

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return List.of(new Rising(clue.indices()));
    }

    /** The rim keeps crossing thermometers apart, and is what is left when a copier loses the grey. */
    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        List<Figure> figures = new ArrayList<>(body(clue.cells(), Colour.GREY, RIM));
        figures.addAll(body(clue.cells(), Colour.GREY.pale(), 0));
        // Thermometers that share a cell are one that forks, and no rim may cut across the fork.
        clue.all().stream()
                .takeWhile(other -> !other.equals(clue.clue()))
                .filter(other -> other.kind() == Clue.Kind.THERMO && !Collections.disjoint(other.cells(), clue.cells()))
                .forEach(fork -> figures.addAll(body(fork.cells(), Colour.GREY.pale(), 0)));
        return figures;
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("thermometer");
    }

    private static List<Figure> body(List<Cell> cells, Colour colour, double margin) {
        return List.of(
                Figure.line(cells, colour).lined(colour, 0.27 + 2 * margin),
                Figure.disc(Spot.of(cells.get(0)), 0.74 + 2 * margin)
                        .filled(colour)
                        .lined(Colour.NONE, 0));
    }

    @Override
    public void argue(ClueState clue) {
        int[] cells = clue.cells();
        Argument room = clue.always("thermo.room", cells.length, clue.size());
        for (int place = 0; place < cells.length; place++) {
            room.keep(Digits.between(place + 1, clue.size() - cells.length + place + 1), cells[place]);
            rise(clue.here("thermo.above", clue.isAtLeast(cells[place])), clue, clue.cells(place, cells.length));
            fall(clue.here("thermo.below", clue.isAtMost(cells[place])), clue, clue.cells(0, place + 1));
        }
    }

    /** Bounds rising cells from the lowest digit of the first. */
    static void rise(Argument argument, ClueState clue, int[] rising) {
        argument.reading(rising[0]);
        for (int steps = 1; steps < rising.length; steps++) {
            argument.keep(~Digits.all(clue.lowest(rising[0]) + steps - 1), rising[steps]);
        }
    }

    /** Bounds rising cells from the highest digit of the last. */
    static void fall(Argument argument, ClueState clue, int[] rising) {
        int last = rising.length - 1;
        argument.reading(rising[last]);
        for (int steps = 1; steps <= last; steps++) {
            argument.keep(Digits.between(1, clue.highest(rising[last]) - steps), rising[last - steps]);
        }
    }
}
