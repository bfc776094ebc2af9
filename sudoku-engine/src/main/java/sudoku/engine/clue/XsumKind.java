package sudoku.engine.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.api.Clue;
import sudoku.api.Figure;
import sudoku.api.Machine;
import sudoku.engine.board.Digits;
import sudoku.engine.constraint.BoardContext;
import sudoku.engine.constraint.Combinations;
import sudoku.engine.constraint.Constraint;
import sudoku.engine.text.Digit;
import sudoku.engine.text.Message;

/** The first digit says how many digits, itself among them, make the sum outside the frame. */
final class XsumKind implements ClueKind {
    private static final int MOST_SETS_TOLD = 6;

    /** With more digits, the sets that a machine must remember are too many, and it keeps only their sum. */
    private static final int MOST_DIGITS_REMEMBERED = 12;

    /** Once no cell is left to count, the rest of the line does not matter. */
    private record Count(int cellsLeft, int sumLeft, int used) {}

    @Override
    public List<Constraint> constraintsOf(PlacedClue clue, BoardContext board) {
        boolean remembers = board.size() <= MOST_DIGITS_REMEMBERED;
        Machine.PlacedStep<Count> step = (count, digit, place) -> {
            if (place > 0 && count.cellsLeft() == 0) {
                return count;
            }
            int cellsLeft = (place == 0 ? digit : count.cellsLeft()) - 1;
            int sumLeft = count.sumLeft() - digit;
            if (Digits.contains(count.used(), digit) || sumLeft < 0 || (sumLeft == 0) != (cellsLeft == 0)) {
                return null;
            }
            return new Count(cellsLeft, sumLeft, remembers && cellsLeft > 0 ? count.used() | Digits.of(digit) : 0);
        };
        Machine machine = Machine.of(new Count(0, clue.number(), 0), step, count -> count.cellsLeft() == 0);
        return List.of(board.reading(clue.indices(), List.of(Clue.Kind.XSUM, clue.number()), machine));
    }

    @Override
    public List<Figure> figuresOf(PlacedClue clue) {
        return List.of(Outside.framed(clue, Figure::disc, 0.58));
    }

    @Override
    public Optional<Link> link(Clue.Kind kind) {
        return Link.key("xsum");
    }

    @Override
    public void argue(ClueState clue) {
        int[] cells = clue.cells();
        int lengths =
                clue.digitsWhere(first -> restsAfter(first, clue).findAny().isPresent());
        clue.here("xsum.lengths", Digit.rangeOf(lengths), clue.number()).keep(lengths, cells[0]);
        int[] candidates = clue.everywhere();
        int[] used = new int[cells.length];
        List<Message> ways = new ArrayList<>();
        int sets = 0;
        for (int first : Digits.toList(clue.at(cells[0]) & lengths)) {
            int[] rest = clue.cells(1, first);
            int[] fitting = restsAfter(first, clue)
                    .filter(set -> Combinations.couldFill(set, candidates, cells, 1, first))
                    .toArray();
            int digits = IntStream.of(fitting).reduce(0, (one, other) -> one | other);
            if (fitting.length == 0) {
                clue.here("xsum.fails", clue.name(cells[0]), first, clue.sumOf(rest), clue.number() - first)
                        .reading(rest)
                        .keep(~Digits.of(first), cells[0]);
                continue;
            }
            sets += fitting.length;
            ways.add(Clues.TEXT.message("xsum.way", first, Digit.anySum(fitting)));
            for (int place = 0; place < cells.length; place++) {
                used[place] |= place == 0 ? Digits.of(first) : place < first ? digits : -1;
            }
        }
        int longest = Digits.highest(used[0]);
        Argument all = sets <= MOST_SETS_TOLD && longest > 1
                ? clue.here(
                        "xsum.ways",
                        ways.stream()
                                .reduce((one, other) -> Clues.TEXT.message("ways.or", one, other))
                                .orElseThrow())
                : clue.here(
                        "xsum.unused",
                        clue.name(cells[0]),
                        Digit.anyIn(used[0]),
                        clue.number(),
                        Digit.anyIn(Digits.all(clue.size()) & ~used[1]));
        all.reading(clue.cells(0, longest));
        for (int place = 0; place < cells.length; place++) {
            all.keep(sets <= MOST_SETS_TOLD || place > 0 ? used[place] : -1, cells[place]);
        }
        clue.failing("xsum.rest", clue.is(cells[0]));
    }

    /** Returns the sets of digits that can follow a first one and complete the sum. */
    private static IntStream restsAfter(int first, ClueState clue) {
        return IntStream.of(clue.board().combinations().of(first - 1, clue.number() - first))
                .filter(set -> !Digits.contains(set, first));
    }
}
