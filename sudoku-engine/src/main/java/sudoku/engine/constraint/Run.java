package sudoku.engine.constraint;

import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.engine.board.Digits;

/** Cells, known to differ, whose digits are consecutive in some order. */
public final class Run implements Constraint {
    private final int[] cells;
    private final int size;
    private int held;

    public Run(int[] cells, int size) {
        this.cells = cells;
        this.size = size;
    }

    @Override
    public int[] cells() {
        return cells;
    }

    @Override
    public boolean narrow(int[] candidates) {
        int possible = 0;
        held = Digits.all(size);
        for (int run = Digits.all(cells.length); run <= Digits.all(size); run <<= 1) {
            if (Combinations.couldFill(run, candidates, cells, 0, cells.length)) {
                possible |= run;
                held &= run;
            }
        }
        for (int cell : cells) {
            candidates[cell] &= possible;
        }
        return possible != 0;
    }

    @Override
    public Optional<DigitSets> asSets() {
        return DigitSets.suit(cells.length, size)
                ? Optional.of(DigitSets.of(IntStream.rangeClosed(0, size - cells.length)
                        .map(start -> Digits.all(cells.length) << start)
                        .toArray()))
                : Optional.empty();
    }

    @Override
    public int exactUpTo() {
        return 0;
    }

    @Override
    public int digitsHeld() {
        return held;
    }
}
