package sudoku.render.print;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import sudoku.api.Layout;
import sudoku.api.Variant;
import sudoku.engine.board.BoardShape;
import sudoku.engine.board.Digits;
import sudoku.engine.classcode.ClassCode;
import sudoku.engine.classcode.CodeOptions;
import sudoku.engine.game.Deal;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.PuzzleOrder;
import sudoku.engine.puzzle.Level;
import sudoku.play.session.Deals;

/** Some puzzles of one kind on a worksheet. */
public sealed interface SheetPart {
    int count();

    Level level();

    /** Returns for each puzzle the most cells that it has across or down. */
    List<Integer> spans();

    /**
     * Returns a puzzle for one copy of the sheet. Slow.
     *
     * @param number from 0, and different for each puzzle of all parts and copies
     */
    Deal deal(int index, long seed, int number);

    private static int spanOf(Layout layout) {
        return Math.max(layout.rows(), layout.columns());
    }

    /** New puzzles. Unless they are {@code coded}, they are what {@code generate} gives for the seed. */
    record Fresh(Variant variant, PuzzleOrder order, int count, boolean coded) implements SheetPart {
        @Override
        public Level level() {
            return order.level();
        }

        @Override
        public List<Integer> spans() {
            return Collections.nCopies(count, spanOf(variant.layout(new Random(0))));
        }

        @Override
        public Deal deal(int index, long seed, int number) {
            return coded
                    ? Deals.of(ClassCode.ofSeries(
                            variant, new CodeOptions(order, false), Generator.seedFor(seed, 0), number))
                    : Deals.of(variant, Generator.generate(variant, order, Generator.seedFor(seed, number)));
        }
    }

    /** A teacher's own puzzles, which are the same on every copy and keep their order. */
    record Own(List<Deal> deals) implements SheetPart {
        @Override
        public int count() {
            return deals.size();
        }

        @Override
        public Level level() {
            return deals.get(0).level();
        }

        @Override
        public List<Integer> spans() {
            return deals.stream().map(Own::spanOf).toList();
        }

        /** Rules in words take the room of a row of cells for every so many characters. */
        private static int spanOf(Deal deal) {
            BoardShape shape = deal.geometry().shape();
            int span = Math.max(shape.rows(), shape.columns());
            return Math.min(
                    Digits.MOST, span + deal.publication().caption().rules().length() / 100);
        }

        @Override
        public Deal deal(int index, long seed, int number) {
            return deals.get(index);
        }
    }

    /** Puzzles that are settled for each copy: the first copy's, then the second's, and so on. */
    record PerCopy(List<Deal> deals, int count) implements SheetPart {
        @Override
        public Level level() {
            return deals.get(0).level();
        }

        @Override
        public List<Integer> spans() {
            return Collections.nCopies(count, spanOf(deals.get(0).geometry().layout()));
        }

        @Override
        public Deal deal(int index, long seed, int number) {
            return deals.get(number);
        }
    }
}
