package sudoku.engine.clue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.api.Clue;
import sudoku.api.Colour;
import sudoku.api.Figure;
import sudoku.api.Machine;
import sudoku.engine.board.CellSet;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Digit;

/** Cells fewer steps apart than a modulus leave different remainders. */
final class ModularKind implements ClueKind {
    /** With more classes, the orders that a machine must remember are too many. */
    private static final int MOST_CLASSES_READ = 4;

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        return takingTurns(clue, clue.number(), digit -> digit % clue.number(), board);
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        Colour colour = clue.label().equals("2") ? Colour.RED : Colour.GREEN;
        return Looks.tagged(Figure.line(clue.cells(), colour), "M" + clue.label(), clue);
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.drawn("modularline", "#33BBAA", "", "");
    }

    @Override
    public OptionalInt usualNumber(int size) {
        return OptionalInt.of(3);
    }

    /** Returns the constraints that each run of as many cells as there are classes holds a digit of each. */
    static List<Constraint> takingTurns(PlacedClue clue, int classes, IntUnaryOperator classOf, BoardContext board) {
        int[] cells = clue.indices();
        if (classes > MOST_CLASSES_READ
                || cells.length == 2
                || CellSet.of(cells).size() < cells.length) {
            return board.relateEachTwo(
                    cells, classes, (one, other) -> classOf.applyAsInt(one) != classOf.applyAsInt(other));
        }
        Machine.Step<List<Integer>> step = (recent, digit) -> recent.contains(classOf.applyAsInt(digit))
                ? null
                : Stream.concat(Stream.of(classOf.applyAsInt(digit)), recent.stream())
                        .limit(classes - 1)
                        .toList();
        return List.of(board.reading(
                cells, List.of(clue.clue().kind(), classes), Machine.of(List.of(), step, recent -> true)));
    }

    @Override
    public void argue(ClueState clue) {
        argueTurns(clue, clue.number(), digit -> digit % clue.number());
    }

    /** Argues from the classes coming round in one order, so that cells as many steps apart as there are classes agree. */
    static void argueTurns(ClueState clue, int classes, IntUnaryOperator classOf) {
        int[] cells = clue.cells();
        for (int each = 0; each < classes; each++) {
            int group = each;
            int digits = clue.digitsWhere(digit -> classOf.applyAsInt(digit) == group);
            for (int known = 0; known < cells.length; known++) {
                int cell = cells[known];
                int turn = known % classes;
                int[] inStep = IntStream.range(0, cells.length)
                        .filter(place -> place % classes == turn)
                        .map(place -> cells[place])
                        .toArray();
                int[] others = IntStream.range(0, cells.length)
                        .filter(place -> place % classes != turn)
                        .map(place -> cells[place])
                        .toArray();
                if ((clue.at(cell) & ~digits) == 0) {
                    clue.here("turns.in", clue.name(cell), Digit.allIn(digits), classes)
                            .reading(cell)
                            .keep(digits, inStep)
                            .keep(~digits, others);
                } else if ((clue.at(cell) & digits) == 0) {
                    clue.here("turns.out", clue.name(cell), Digit.anyIn(digits), classes)
                            .reading(cell)
                            .keep(~digits, inStep);
                }
            }
            for (int first = 0; first + classes <= cells.length; first++) {
                int[] run = clue.cells(first, first + classes);
                int[] able = IntStream.of(run)
                        .filter(cell -> (clue.at(cell) & digits) != 0)
                        .toArray();
                if (able.length == 1) {
                    clue.here("turns.only", clue.names(run), Digit.anyIn(digits), clue.name(able[0]))
                            .reading(run)
                            .keep(digits, able);
                }
            }
        }
        clue.failing("turns.order", "");
    }
}
